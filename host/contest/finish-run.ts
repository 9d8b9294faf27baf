import { plural } from "../base/show.js";
import type { Job } from "./job.js";
import { reportPage } from "./report/page.js";
import { reportOf } from "./report/report.js";
import { playRun, type RunOptions } from "./tournament/play-run.js";
import type { TournamentResult } from "./tournament/result.js";
import type { RunFolder } from "./tournament/run/run-folder.js";

/** Plays what is left of a run, and writes its standings and its report. After any failure, it can be called again. */
export async function finishRun(job: Job, run: RunFolder, options: RunOptions): Promise<TournamentResult> {
  const result = await playRun(job, run, options);
  const precision = run.manifest.goal?.precision;
  if (precision !== undefined && result.stoppedBy !== "precision") noteIfImprecise(job, result, precision);
  await run.saveReport(reportPage(run.game, await reportOf(run, result)));
  return result;
}

function noteIfImprecise(job: Job, { standings, deals }: TournamentResult, precision: number): void {
  const widest = Math.max(...standings.map(({ score, low, high }) => Math.max(score - low, high - score)));
  if (widest <= precision) return;
  job.notice(
    `±${precision} was not reached: after ${plural(deals, "deal")}, the widest interval is ±${widest.toPrecision(2)}.`,
  );
}
