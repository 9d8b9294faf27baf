// What a game adds so that people can play it. A person is told just what a program in that seat would be.
import type { Call } from "../../sandbox/types.js";
import type { CallRecord } from "./game.js";

export interface LivePlay {
  /** The house player that fills empty seats, and takes over from a person who leaves. */
  readonly computer: string;
  /** The table sizes on offer. The first is the usual one. */
  readonly tableSizes: readonly [number, ...number[]];
  /** The whole numbers under `rules` that the creator of a table may set. */
  readonly choices: readonly Choice[];
  /**
   * What people need after they are told this: a moment to follow a move, or a rest until all have read a result.
   * It is taken once, after the last seat has been told.
   */
  pauseAfter(call: Call): "moment" | "rest" | undefined;
  /** From all of one seat's calls, the notifications that bring a newly loaded computer opponent to the same place. */
  recap(calls: readonly CallRecord[]): Call[];
}

export interface Choice {
  key: string;
  label: string;
  /** The first is the default. Any other value that the rules allow may be typed. */
  recommended: readonly [number, ...number[]];
}
