// How people play a game. A person is told just what a program in that seat would be.
import type { Call, CallRecord } from "./table.js";

export interface LivePlay {
  /** The house player that usually fills the empty seats. Default: "random". */
  readonly computer?: string;
  /** The table sizes on offer, the usual one first. Default: a tournament's. */
  readonly tableSizes?: readonly number[];
  /** The whole numbers under `rules` that the creator of a table may set. */
  readonly choices?: readonly {
    key: string;
    label: string;
    /** The first is the default. Any other value that the rules allow may be typed. */
    recommended: readonly [number, ...number[]];
  }[];
  /**
   * The routines of which every seat may know who is being asked, as with a turn. The others then see that person's
   * clock. Leave out any that only a seat with certain cards is asked. Default: none.
   */
  readonly openQuestions?: readonly string[];
  /**
   * What people need after they are told this: a moment to follow a move, or a rest until all have read a result.
   * It is taken once, after the last seat has been told. Default: a moment after each notification.
   */
  readonly pauseAfter?: (call: Call) => "moment" | "rest" | undefined;
  /**
   * From all of one seat's calls, the notifications that bring `computer` to the same place, when it takes over from a
   * person who leaves. Without this, that seat plays on at random.
   */
  readonly recap?: (calls: readonly CallRecord[]) => Call[];
}
