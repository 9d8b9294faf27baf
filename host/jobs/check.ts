import type { Diagnostic } from "../../validator/types.js";
import { at } from "../games/lists.js";
import { type CheckedSubmission, checkSubmissions, findSubmissions } from "../players/submissions.js";
import { UsageError } from "../usage-error.js";
import type { Job } from "./job.js";

export interface CheckResult {
  /** null if the main module cannot be told. */
  team: string | null;
  /** The path that was checked. */
  submission: string;
  accepted: boolean;
  diagnostics: Diagnostic[];
}

export async function runCheck(job: Job, path: string, team?: string): Promise<CheckResult> {
  const result = checkResultOf(at(await checkAll(job, [path], team), 0));
  // Without a main module, a folder of several teams is more likely a class that was given by mistake.
  const found = result.team === null ? findSubmissions(job.game, [path]) : [];
  if (found.length < 2) return result;
  const advice = `If this is a class of ${found.length} submissions, give it to "qualify". If not, give --team.`;
  return { ...result, diagnostics: result.diagnostics.map((diagnostic) => ({ ...diagnostic, advice })) };
}

export async function checkAll(
  job: Job,
  paths: readonly string[],
  team?: string,
): Promise<CheckedSubmission[]> {
  if (paths.length === 0) throw new UsageError("No submission was given.");
  const checked: CheckedSubmission[] = [];
  job.progress({ stage: "checking", done: 0, total: paths.length });
  for await (const submission of checkSubmissions(job.game, paths, { workers: job.workers, team })) {
    job.log.info(
      { path: submission.path, team: submission.team, accepted: Boolean(submission.entrant) },
      "checked",
    );
    job.progress({ stage: "checking", done: checked.push(submission), total: paths.length });
  }
  return checked;
}

export function checkResultOf({ team, path, entrant, diagnostics }: CheckedSubmission): CheckResult {
  return { team, submission: path, accepted: entrant !== undefined, diagnostics };
}
