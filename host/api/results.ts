// These are public. They stand apart so that a user's compiler needs no types of Node's or of pino's.
import type { Diagnostic } from "../../validator/types.js";
import type { TeamVerdict } from "../contest/qualification/types.js";

export interface CheckResult {
  /** null if the main module cannot be told. */
  team: string | null;
  /** The path that was checked. */
  submission: string;
  accepted: boolean;
  diagnostics: Diagnostic[];
}

export interface QualifyResult {
  teams: TeamVerdict[];
}
