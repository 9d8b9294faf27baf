import { mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { HostError, messageOf } from "../../sandbox/host-error.js";
import { plural, show } from "../base/show.js";
import { reportPage } from "../contest/report/page.js";
import { reportOf } from "../contest/report/report.js";
import { playRun } from "../contest/tournament/play-run.js";
import type { TournamentResult } from "../contest/tournament/result.js";
import { isOutOfRoom } from "../base/durable.js";
import { lockFolder } from "../base/lock.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { UsageError } from "../base/usage-error.js";
import { beginRun, MAX_DEALS } from "./begin-run.js";
import { secondsIn } from "../base/duration.js";
import { checkApplicants, type Entries } from "./entry.js";
import { type Job, requireCount } from "./job.js";
import type { TournamentOptions } from "./options.js";
import { requireSameTournament } from "./resume.js";
import { venueFor } from "./venue.js";

export async function runTournament(
  job: Job,
  entries: Entries,
  options: TournamentOptions,
): Promise<TournamentResult> {
  requireSensibleLength(options);
  const seconds = options.time === undefined ? undefined : secondsIn(options.time);
  const venue = await venueFor(job, options.queue);
  const release = claim(options.out);
  try {
    const run = RunFolder.existsAt(options.out)
      ? await reopen(job, entries, options)
      : await beginRun(job, entries, { ...options, seconds });
    const precision = run.manifest.goal?.precision;
    const result = await playRun(run, {
      venue,
      goal: { precision, seconds: seconds ?? run.manifest.goal?.seconds },
      signal: job.signal,
      notice: (text) => job.notice(text),
      onGames: (done, total) => job.progress({ stage: "playing", done, total }),
    });
    if (precision !== undefined && result.stoppedBy !== "precision") noteIfImprecise(job, result, precision);
    await run.saveReport(reportPage(await reportOf(run, result)));
    return result;
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    throw new HostError(
      `There is no room left to write the run in ${options.out} (${messageOf(error)}). ` +
        "What was recorded is safe. Make room, and give the same command again.",
    );
  } finally {
    release();
  }
}

function requireSensibleLength({ deals, precision }: TournamentOptions): void {
  if (deals !== undefined) requireCount("deals", deals, MAX_DEALS);
  if (precision !== undefined && !(precision > 0 && precision < 0.5)) {
    throw new UsageError(
      `precision must be above 0 and below 0.5, such as 0.005, but is ${show(precision)}.`,
    );
  }
}

function noteIfImprecise(job: Job, { standings, deals }: TournamentResult, precision: number): void {
  const widest = Math.max(...standings.map(({ score, low, high }) => Math.max(score - low, high - score)));
  if (widest <= precision) return;
  job.notice(
    `±${precision} was not reached: after ${plural(deals, "deal")}, the widest interval is ±${widest.toPrecision(2)}.`,
  );
}

/** Comes first, so that a bad path is reported before the long work. */
function claim(out: string): () => void {
  try {
    const isNew = mkdirSync(out, { recursive: true }) !== undefined;
    const unlock = lockFolder(out);
    return () => {
      unlock();
      if (isNew && readdirSync(out).length === 0) rmdirSync(out);
    };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const isFile = ["EEXIST", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new UsageError(
      `The run cannot be written to ${out}: ${isFile ? "a file is in the way" : messageOf(error)}.`,
    );
  }
}

async function reopen(job: Job, entries: Entries, options: TournamentOptions): Promise<RunFolder> {
  const run = await RunFolder.open(options.out);
  requireSameTournament(run, job, options, await checkApplicants(job, entries, options.out));
  return run;
}
