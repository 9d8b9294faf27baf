import { at } from "../base/lists.js";
import type { Job } from "../contest/job.js";
import type { CheckResult } from "./results.js";
import { checkAll, type CheckedSubmission, findSubmissions } from "./submissions.js";

export async function runCheck(job: Job, path: string, team?: string): Promise<CheckResult> {
  const result = checkResultOf(at(await checkAll(job, [path], team), 0));
  // Without a main module, a folder of several teams is more likely a class that was given by mistake.
  const found = result.team === null ? await findSubmissions(job.game, [path]) : [];
  if (found.length < 2) return result;
  const advice = `If this is a class of ${found.length} submissions, give it to "qualify". If not, give --team.`;
  return { ...result, diagnostics: result.diagnostics.map((diagnostic) => ({ ...diagnostic, advice })) };
}

export function checkResultOf({ team, path, player, diagnostics }: CheckedSubmission): CheckResult {
  return { team, submission: path, accepted: player !== undefined, diagnostics };
}
