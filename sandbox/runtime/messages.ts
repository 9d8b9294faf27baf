// What crosses between the host and the runtime as JSON text.
import type { Clock, InstanceSetup, Routine, Sample } from "../types.js";
import type { Extras } from "./language-level.js";

export interface ContextMessage {
  routines: readonly Routine[];
  /** As an earlier context of this process has reported them. */
  extras: Extras | undefined;
  clock: Clock;
  /** If not, the counted clock only shows the time. */
  enforcesLimits: boolean;
  /** The kinds that the bundle names, such as "Int32Array". */
  typedArrays: readonly string[];
  /** V8 has the user's locale, whatever the worker's environment says. */
  hasUsersLocale?: boolean;
}

export type GameMessage = Omit<InstanceSetup, "routines">;

/** For each call, its routine's place among the routines, and its arguments. */
export type CallsMessage = [routine: number, args: readonly unknown[]][];

/** What the calls of a delivery are charged by. It is the same however they came. */
export interface MoveSize {
  readonly count: number;
  /** The length of their JSON if an argument is an array or an object, which only JSON can bring. Otherwise 0. */
  readonly structuredLength: number;
}

/** The calls of one delivery. Each has a routine, and then its arguments. */
export interface CallReader extends MoveSize {
  nextRoutine(): number;
  nextArguments(): readonly unknown[];
}

/** Why the counted clock ended a player's game: a limit of time, or V8's own stack. */
export interface Stop {
  cause: "move" | "game" | "stack";
  usedSteps: number;
  stack: string;
}

/** What comes back from loading a player and from each delivery. If it would be empty, nothing comes. */
export interface RuntimeReport {
  answer?: unknown;
  answerStack?: string;
  thrown?: { message: string; stack: string };
  /** The index of the call that threw. */
  during?: number;
  console?: string[];
  samples?: Sample[];
  stop?: Omit<Stop, "usedSteps">;
}

export type ExportByName = (name: string) => unknown;

/** What a bundle's code evaluates to. */
export type Instantiate = (
  parameters: GameMessage["parameters"],
  witness: object,
) => ExportByName | Record<string, unknown>;
