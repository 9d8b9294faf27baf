import type { Diagnostic, DiagnosticCode } from "./types.js";

/** A problem with the submission as a whole, after which there is nothing more to check. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(code: DiagnosticCode, message: string, advice: string) {
    super(message);
    this.diagnostic = { severity: "error", code, message, advice };
  }
}

/** For a `catch` where the submission's own check will give the reason. */
export function unlessRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

export function tooComplex(reason: string): Refusal {
  return new Refusal(
    "too-large",
    `The submission cannot be checked: ${reason}.`,
    "Simplify very deep nesting, very long expressions and recursive types.",
  );
}
