import { findSubmissions } from "../../validator/class/find-submissions.js";
import { at } from "../base/lists.js";
import type { Job } from "../contest/job.js";
import type { CheckResult } from "./results.js";
import { type CheckedSubmission, checkFound, requirePlace } from "./submissions.js";

export async function runCheck(job: Job, path: string, team?: string): Promise<CheckResult> {
  const place = await requirePlace(path, team);
  const result = checkResultOf(at(await checkFound(job, [place], team), 0));
  if (result.team !== null) return result;
  // Without a main module, a folder of several teams is more likely a class that was given by mistake.
  const { length } = (await findSubmissions(place, job.game.contract.parameterModule)).submissions;
  if (length < 2) return result;
  const advice = `If this is a class of ${length} submissions, give it to "qualify". If not, give --team.`;
  return { ...result, diagnostics: result.diagnostics.map((diagnostic) => ({ ...diagnostic, advice })) };
}

export function checkResultOf({ team, path, player, diagnostics }: CheckedSubmission): CheckResult {
  return { team, submission: path, accepted: player !== undefined, diagnostics };
}
