// What outlasts the page. The tab keeps its own seat and results, so that a reload returns to them and another tab can
// be another person. The browser keeps the keys of all its tabs, so that a closed tab's seat can be found again.
import type { Ending } from "./state.js";

const SEAT = "cardroom-seat";
const ENDING = "cardroom-ending";
/** One item for each key, so that two tabs never write the same. */
const KEPT = "cardroom-seat:";

export const tabsKey = (): string | undefined => sessionStorage.getItem(SEAT) ?? undefined;

export const browsersKeys = (): string[] =>
  Object.keys(localStorage).flatMap((item) => (item.startsWith(KEPT) ? item.slice(KEPT.length) : []));

export function rememberSeat(key: string): void {
  sessionStorage.setItem(SEAT, key);
  localStorage.setItem(KEPT + key, "");
}

/** The browser keeps the key, since another tab may have the seat now. */
export const releaseSeat = (): void => sessionStorage.removeItem(SEAT);

export function forgetSeat(key = tabsKey()): void {
  if (key === undefined) return;
  localStorage.removeItem(KEPT + key);
  if (key === tabsKey()) releaseSeat();
}

export const tabsEnding = (): Ending | undefined =>
  (JSON.parse(sessionStorage.getItem(ENDING) ?? "null") as Ending | null) ?? undefined;

export const rememberEnding = (ending: Ending | undefined): void =>
  sessionStorage.setItem(ENDING, JSON.stringify(ending ?? null));
