import { sum } from "./lists.js";
import { show } from "./show.js";
import { UsageError } from "./usage-error.js";

const SECONDS_IN = { d: 86_400, h: 3600, m: 60, s: 1 };
const PART =
  /(\d+(?:\.\d+)?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z]) ?/g;
/** Well within what a timer can hold. */
const MAX_DAYS = 14;

/** Reads a time such as "1h30m". A bare number is refused, since it could be meant in any unit. */
export function secondsIn(time: unknown, name = "time"): number {
  const text = typeof time === "string" ? time.toLowerCase() : "";
  const parts = text.replace(PART, "") === "" ? [...text.matchAll(PART)] : [];
  const seconds = sum(
    parts.map(([, amount, unit = ""]) => Number(amount) * SECONDS_IN[unit[0] as keyof typeof SECONDS_IN]),
  );
  if (seconds > 0 && seconds <= MAX_DAYS * SECONDS_IN.d) return seconds;
  throw new UsageError(
    `${name} must be above 0 and at most ${MAX_DAYS} days, with its unit, such as 30s, 90m or 1h30m, but is ${show(time)}.`,
  );
}
