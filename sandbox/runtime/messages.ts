// What crosses between the host and the runtime as JSON text.
import type { InstanceSetup } from "../types.js";

export type GameMessage = Omit<InstanceSetup, "routines">;

/** For each call, its routine's place among the routines, and its arguments. */
export type CallsMessage = [routine: number, args: readonly unknown[]][];

/** The calls of one delivery, however they came. Each has a routine, and then its arguments. */
export interface CallReader {
  readonly count: number;
  nextRoutine(): number;
  nextArguments(): readonly unknown[];
}

/** What comes back from loading a player and from each delivery. If it would be empty, nothing comes. */
export interface RuntimeReport {
  answer?: unknown;
  thrown?: { message: string; stack: string };
  /** The index of the call that threw. */
  during?: number;
  console?: string[];
}
