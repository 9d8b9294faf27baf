import { compareText } from "../base/lists.js";
import { tableSizesFor } from "../contest/tournament/attempt.js";
import { exclusionsOf, tooFewTeams } from "../contest/tournament/result.js";
import { FORMAT, type Manifest } from "../contest/tournament/run/format.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { VERSION } from "../base/version.js";
import { inParallel } from "../base/in-parallel.js";
import { chooseMode, REHEARSAL_GAMES } from "../contest/tournament/rehearsal.js";
import type { Player } from "../runner/types.js";
import { Worker } from "../runner/local/worker.js";
import { checkApplicants, decideEntry, type Entries } from "./entry.js";
import { type Job, secretSeed } from "./job.js";
import type { TournamentOptions } from "./options.js";

export const MAX_DEALS = 100_000_000;
/** A crash loses at most one batch of this many games for each worker. */
const LARGEST_BLOCK = 256;
/** A run with a goal can stop only where a block ends. */
const LARGEST_BLOCK_WITH_GOAL = 64;

/** Decides who plays and how, and records that in a new run folder. */
export async function beginRun(
  job: Job,
  entries: Entries,
  options: TournamentOptions & { seconds?: number | undefined },
): Promise<RunFolder> {
  const { game, settings } = job;
  const { out, seed = secretSeed(), precision, seconds, skipQualification = false } = options;
  const hasGoal = precision !== undefined || seconds !== undefined;
  const deals = options.deals ?? (hasGoal ? MAX_DEALS : game.defaults.deals);
  await RunFolder.requireVacant(out);
  const applicants = await checkApplicants(job, entries, out);
  const { entrants, excluded } = await decideEntry(job, applicants, skipQualification);

  entrants.sort((a, b) => compareText(a.team, b.team));
  const tableSizes = tableSizesFor(entrants.length, settings.tableSizes);
  if (tableSizes.length === 0) {
    const teams = entrants.map(({ team }) => team);
    throw tooFewTeams(teams, settings.tableSizes, exclusionsOf({ players: [], excluded }, []));
  }
  const players = await rehearseAll(job, entrants, tableSizes);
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
    ...(hasGoal && { goal: { maxDeals: deals, precision, seconds } }),
    largestBlock: hasGoal ? LARGEST_BLOCK_WITH_GOAL : LARGEST_BLOCK,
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

async function rehearseAll(
  job: Job,
  entrants: readonly Player[],
  tableSizes: readonly number[],
): Promise<Manifest["players"]> {
  const { rules, limits } = job.settings;
  const conditions = { game: job.game.name, rules, limits, keepConsole: true };
  const pool = { width: job.workers, makeTool: () => new Worker(job.log), signal: job.signal };
  const rehearsed = inParallel(entrants, pool, async (entrant, worker) => {
    const { team, bundleHash, sourceHash } = entrant;
    return { team, bundleHash, sourceHash, mode: await chooseMode(worker, conditions, entrant, tableSizes) };
  });
  const players: Manifest["players"] = [];
  for await (const player of rehearsed) {
    job.log.info({ team: player.team, mode: player.mode }, "rehearsed");
    const done = players.push(player) * REHEARSAL_GAMES;
    job.progress({ stage: "rehearsing", done, total: entrants.length * REHEARSAL_GAMES });
  }
  return players;
}
