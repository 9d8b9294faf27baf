import type { Bundle } from "../sandbox/types.js";
import type { TokenisedCode } from "./tokens/types.js";

export type DiagnosticCode =
  | "syntax"
  | "type"
  | "missing-export"
  | "extra-export"
  | "forbidden-import"
  | "module-name"
  | "no-main-module"
  | "archive"
  | "too-large"
  | "embedded-constant"
  | "declared-only"
  | "early-read"
  | "old-decorator"
  | "code-from-text"
  | "virtual-clock";

/** One finding in a submission. Later releases may add codes. */
export interface Diagnostic {
  severity: "error" | "warning";
  code: DiagnosticCode;
  message: string;
  /** What to do about it. */
  advice?: string;
  /** Relative to the main module's folder. */
  file?: string;
  /** From 1. Absent for what a file lacks. */
  line?: number;
  /** From 1. */
  column?: number;
  /** The source around that position, with a marker. */
  frame?: string;
}

/** What a game asks of a player module. It is all that the validator knows of the game. */
export interface ModuleContract {
  routines: readonly string[];
  /** The name by which a player imports the game's constants. */
  parameterModule: string;
  /** That module's declarations. Its exported interface `Player` has one member for each routine. */
  declarations: string;
  /** The names of its constants. */
  parameters: readonly string[];
  /** Numbers that a player should not write out, each with what to use instead. */
  embeddedConstants: Readonly<Record<number, string>>;
}

export interface Validation {
  team: string | null;
  diagnostics: Diagnostic[];
  /** For a request that only reads: the modules, by their paths from the main one's folder. */
  sources?: Record<string, string>;
  /** For a request that only tokenises, unless the submission cannot be read. */
  code?: TokenisedCode;
  /** Present if the submission is accepted. */
  accepted?: {
    bundle: Bundle;
    /** SHA-256 of the reachable sources. Unlike the bundle, it stays the same when the compiler changes. */
    sourceHash: string;
    /** Where the main module lies, unless that is in an archive. */
    sourceFolder?: string;
  };
}
