import { mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { messageOf } from "../../sandbox/host-error.js";
import { compareText } from "../games/lists.js";
import { reportPage } from "../report/page.js";
import { reportOf } from "../report/report.js";
import { tableSizesFor } from "../tournament/attempt.js";
import { playRun, tooFewTeams } from "../tournament/play-run.js";
import { exclusionsOf, type TournamentResult } from "../tournament/result.js";
import { FORMAT, type Manifest } from "../tournament/run/format.js";
import { lockFolder } from "../tournament/run/lock.js";
import { RunFolder } from "../tournament/run/run-folder.js";
import { UsageError } from "../usage-error.js";
import { VERSION } from "../version.js";
import { checkApplicants, decideEntry, type Entries } from "./entry.js";
import { type Job, requireCount, secretSeed } from "./job.js";
import type { TournamentOptions } from "./options.js";
import { requireSameTournament } from "./resume.js";

export const MAX_DEALS = 100_000_000;
/** A crash loses at most one batch of this many games for each worker. */
const LARGEST_BLOCK = 256;

export async function runTournament(
  job: Job,
  entries: Entries,
  options: TournamentOptions,
): Promise<TournamentResult> {
  if (options.deals !== undefined) requireCount("deals", options.deals, MAX_DEALS);
  const release = claim(options.out);
  try {
    const run = RunFolder.existsAt(options.out)
      ? await reopen(job, entries, options)
      : await begin(job, entries, options);
    const result = await playRun(run, {
      workers: job.workers,
      log: job.log,
      signal: job.signal,
      notice: (text) => job.notice(text),
      onGames: (done, total) => job.progress({ stage: "playing", done, total }),
    });
    await run.saveReport(reportPage(await reportOf(run, result)));
    return result;
  } finally {
    release();
  }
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

async function begin(job: Job, entries: Entries, options: TournamentOptions): Promise<RunFolder> {
  const { game, settings } = job;
  const { out, seed = secretSeed(), deals = game.defaults.deals, skipQualification = false } = options;
  await RunFolder.requireVacant(out);
  const applicants = await checkApplicants(job, entries, out);
  const { entrants, excluded } = await decideEntry(job, applicants, skipQualification);

  const players = entrants
    .map(({ team, bundleHash, sourceHash }) => ({ team, bundleHash, sourceHash, mode: "fresh" as const }))
    .sort((a, b) => compareText(a.team, b.team));
  if (tableSizesFor(players.length, settings.tableSizes).length === 0) {
    throw tooFewTeams(
      players.map(({ team }) => team),
      settings.tableSizes,
      exclusionsOf({ players, excluded }, []),
    );
  }
  const manifest: Manifest = {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    versions: {
      cardroom: VERSION,
      node: process.versions.node,
      v8: process.versions.v8,
      rules: game.rulesVersion,
    },
    game: game.name,
    seed,
    deals,
    largestBlock: LARGEST_BLOCK,
    skipQualification,
    settings: { ...settings },
    players,
    excluded: excluded.sort((a, b) => compareText(a.team, b.team)),
  };
  // The bundles of teams that failed qualification are kept too, for appeals.
  return RunFolder.create(out, manifest, [
    ...applicants.house,
    ...applicants.submissions.flatMap(({ entrant }) => entrant ?? []),
  ]);
}
