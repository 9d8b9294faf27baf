import { compareText } from "../../base/lists.js";
import { secretSeed } from "../../base/secret-seed.js";
import { VERSION } from "../../base/version.js";
import type { Player } from "../../players/player.js";
import type { Job } from "../job.js";
import { tableSizesFor } from "./attempt.js";
import { type Length, mostDeals } from "./goal.js";
import { rehearseAll } from "./rehearsal.js";
import { exclusionsOf, tooFewTeams } from "./result.js";
import { FORMAT, type Manifest, type StoredExclusion, storePlayer } from "./run/format.js";
import { RunFolder } from "./run/run-folder.js";

/** A run stops, and a disqualified team leaves the schedule, only where a block ends. */
const LARGEST_BLOCK = 64;

/** A team or a house player that was put up for a tournament. It plays unless it has an exclusion. */
export interface Entry {
  player?: Player | undefined;
  exclusion?: StoredExclusion | undefined;
}

export interface RunPlan extends Length {
  /** An empty folder, which the caller has locked. */
  out: string;
  seed?: string | undefined;
  /** Only recorded, so that the run is resumed as it was begun. */
  skipQualification?: boolean | undefined;
}

/** Records who plays, and how, in a new run folder. */
export async function beginRun(job: Job, entries: readonly Entry[], plan: RunPlan): Promise<RunFolder> {
  const { game, settings } = job;
  const { out, seed = secretSeed(), precision, seconds, skipQualification = false } = plan;
  const hasGoal = precision !== undefined || seconds !== undefined;
  const deals = mostDeals(plan, game.defaults.deals);
  const byTeam = (a: { team: string }, b: { team: string }): number => compareText(a.team, b.team);
  const players = entries
    .flatMap(({ player, exclusion }) => (player && !exclusion ? [player] : []))
    .sort(byTeam);
  const excluded = entries.flatMap(({ exclusion }) => exclusion ?? []).sort(byTeam);
  const tableSizes = tableSizesFor(players.length, settings.tableSizes);
  if (tableSizes.length === 0) {
    const teams = players.map(({ team }) => team);
    throw tooFewTeams(teams, settings.tableSizes, exclusionsOf({ players: [], excluded }, []));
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
    gameHash: game.hash,
    seed,
    deals,
    ...(hasGoal && { goal: { maxDeals: deals, precision, seconds } }),
    largestBlock: LARGEST_BLOCK,
    skipQualification,
    settings: { ...settings },
    players: (await rehearseAll(job, players, tableSizes)).map(storePlayer),
    excluded,
  };
  // The bundles of teams that failed qualification are kept too, for appeals.
  return RunFolder.create(
    out,
    manifest,
    game,
    entries.flatMap(({ player }) => player ?? []),
  );
}
