import { at } from "../base/lists.js";
import {
  type CheckedSubmission,
  checkSubmissions,
  findSubmissions,
  type Submission,
} from "../players/submissions.js";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "./job.js";
import type { CheckResult } from "./results.js";

export async function runCheck(job: Job, path: string, team?: string): Promise<CheckResult> {
  const result = checkResultOf(at(await checkAll(job, [path], team), 0));
  // Without a main module, a folder of several teams is more likely a class that was given by mistake.
  const found = result.team === null ? findSubmissions(job.game, [path]) : [];
  if (found.length < 2) return result;
  const advice = `If this is a class of ${found.length} submissions, give it to "qualify". If not, give --team.`;
  return { ...result, diagnostics: result.diagnostics.map((diagnostic) => ({ ...diagnostic, advice })) };
}

export function checkAll(job: Job, paths: readonly string[], team?: string): Promise<CheckedSubmission[]> {
  return checkEach(
    job,
    paths.map((path) => ({ path, team })),
  );
}

export async function checkEach(job: Job, submissions: readonly Submission[]): Promise<CheckedSubmission[]> {
  if (submissions.length === 0) throw new UsageError("No submission was given.");
  const checked: CheckedSubmission[] = [];
  job.progress({ stage: "checking", done: 0, total: submissions.length });
  for await (const submission of checkSubmissions(job.game, submissions, job)) {
    job.log.info(
      { path: submission.path, team: submission.team, accepted: Boolean(submission.entrant) },
      "checked",
    );
    job.progress({ stage: "checking", done: checked.push(submission), total: submissions.length });
  }
  return checked;
}

export function checkResultOf({ team, path, entrant, diagnostics }: CheckedSubmission): CheckResult {
  return { team, submission: path, accepted: entrant !== undefined, diagnostics };
}
