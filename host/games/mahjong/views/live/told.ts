// What one seat knows, from its calls. Its own answers add nothing, since every deed is also told.
import type { CallRecord } from "cardroom/game";
import { times } from "../../../../base/lists.js";
import { SEATS } from "../../tiles.js";
import type { HandResult, HandStart, TableEvent } from "../../types.js";
import { captionOf } from "../captions.js";
import { after, BEFORE_THE_DEAL, FACE_DOWN, type Happening, type Held, type Position } from "../position.js";

const DEALT_TILES = 13;
/** More than a whole hand, as a rule. */
const LOG_LINES = 200;

export interface LogLine {
  number: number;
  text: string;
}

function happeningsIn({ routine, args: [told] }: CallRecord): Happening[] {
  if (routine === "Inform") return [told as TableEvent];
  if (routine === "EndHand") return [{ ...(told as HandResult), kind: "end" }];
  if (routine !== "StartHand") return [];
  const start = told as HandStart;
  const dealtTo = (seat: number): Held[] =>
    seat === start.seat ? start.tiles : times(DEALT_TILES + Number(seat === start.east), () => FACE_DOWN);
  return [{ ...start, kind: "deal", tiles: times(SEATS, (index) => dealtTo(index + 1)) }];
}

export function positionOf(calls: readonly CallRecord[]): Position {
  const start = calls.findLastIndex(({ routine }) => routine === "StartHand");
  return start < 0
    ? BEFORE_THE_DEAL
    : calls.slice(start).flatMap(happeningsIn).reduce(after, BEFORE_THE_DEAL);
}

/** The latest lines, newest first. Questions have no number, so every seat's log counts alike. */
export function logOf(
  calls: readonly CallRecord[],
  namesAt: (call: number) => string[],
  seat: number,
): LogLine[] {
  const happenings = calls.flatMap((record, call) => happeningsIn(record).map((event) => ({ event, call })));
  return happenings
    .slice(-LOG_LINES)
    .reverse()
    .map(({ event, call }, age) => ({
      number: happenings.length - age,
      text: captionOf(event, namesAt(call), seat),
    }));
}
