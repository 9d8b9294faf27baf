import { compile, readSources } from "./compile/compile.js";
import { openSubmission } from "./intake/open-submission.js";
import { Refusal, tooComplex } from "./refusal.js";
import { finishBundle } from "./rewrite/finish-bundle.js";
import { readTokens } from "./tokens/read-tokens.js";
import type { Validation } from "./types.js";
import type { ValidationRequest } from "./validator.js";

/** Validates in this process, with no limit on time or memory. Use `Validator` for a team's files. Then `finish` it. */
export async function validate(request: ValidationRequest): Promise<Validation> {
  const { submission, team, contract, onlyReads, onlyTokenises } = request;
  let knownTeam = team ?? null;
  try {
    if (onlyTokenises) return await readTokens(request);
    const opened = await openSubmission(submission, team);
    knownTeam = opened.main.team;
    return await (onlyReads ? readSources : compile)(opened, contract);
  } catch (error) {
    return { team: knownTeam, diagnostics: [asRefusal(error).diagnostic] };
  }
}

/** Makes an accepted bundle ready for both clocks. */
export function finish(validation: Validation): Validation {
  const { team, accepted } = validation;
  try {
    return accepted
      ? { ...validation, accepted: { ...accepted, bundle: finishBundle(accepted.bundle) } }
      : validation;
  } catch (error) {
    return { team, diagnostics: [asRefusal(error).diagnostic] };
  }
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof RangeError) return tooComplex("it is nested too deeply");
  const { code, path } = error as Partial<NodeJS.ErrnoException>;
  if (code === "EACCES" || code === "EPERM") {
    return new Refusal(
      "no-main-module",
      `There is no permission to read ${path ?? "a file"}.`,
      "Make it readable.",
    );
  }
  // Odd code can crash the compiler. That must cost only its author a verdict, and not the class its run.
  if (error instanceof Error && /node_modules.typescript./.test(error.stack ?? "")) {
    return tooComplex(`the compiler fails on it (${error.message.slice(0, 200)})`);
  }
  throw error;
}
