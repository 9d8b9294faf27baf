// These are public. They stand apart so that a user's compiler needs no types of Node's or of pino's.
import type { Clock } from "../../../sandbox/types.js";
import type { Diagnostic } from "../../../validator/types.js";
import type { Fault } from "../../engine/types.js";

export interface ScenarioVerdict {
  name: string;
  summary: string;
  passed: boolean;
  games: number;
  /** From the smallest failing game that was found. */
  fault?: Fault;
  /** Names that game to `play`. */
  trial?: string;
  /** Plays that game again. */
  command?: string;
}

export interface TeamVerdict {
  team: string | null;
  submission: string;
  qualified: boolean;
  diagnostics: Diagnostic[];
  /** Empty if the submission was rejected. */
  scenarios: ScenarioVerdict[];
  /** The scenarios that were not run, after a `limit` fault. */
  skipped: string[];
  /** Its time and its limits, by `clock`. A verdict of release 0.1 has no clock, and is on the CPU's. */
  cpu?: {
    slowestMoveMs: number;
    heaviestGameMs: number;
    moveMs: number;
    gameMs: number | null;
    clock?: Clock;
  };
  /** Limits that the player came near. */
  warnings: string[];
}
