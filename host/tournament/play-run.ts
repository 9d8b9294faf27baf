import type { Logger } from "pino";
import { at } from "../games/lists.js";
import { UsageError } from "../usage-error.js";
import { collect, inParallel } from "../worker/in-parallel.js";
import type { Conditions, Entrant, PlayedGame } from "../worker/types.js";
import { Worker } from "../worker/worker.js";
import { Attempt } from "./attempt.js";
import { Pace } from "./pace.js";
import { type Exclusion, exclusionsOf, resultOf, type TournamentResult } from "./result.js";
import { type BatchEntry, type DisqualificationEntry, storeOutcome } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, dealSeed } from "./schedule.js";

export interface RunOptions {
  workers: number;
  log: Logger;
  signal?: AbortSignal | undefined;
  onGames(done: number, total: number): void;
  notice(text: string): void;
}

/** Plays what is left of a run. The caller holds the folder's lock. */
export async function playRun(run: RunFolder, options: RunOptions): Promise<TournamentResult> {
  const entrants = await run.entrants();
  let attempt = await Attempt.resume(run);
  if (attempt.games < attempt.schedule.games) {
    requireSameEngine(run);
    if (attempt.games > 0)
      options.notice(`Resuming after ${attempt.games} of ${attempt.schedule.games} games.`);
  }

  for (;;) {
    if (!attempt.canBePlayed) {
      const left = attempt.teamsOf(attempt.field);
      throw tooFewTeams(left, run.settings.tableSizes, exclusionsOf(run.manifest, attempt.disqualifications));
    }
    const disqualified = await playAttempt(run, attempt, entrants, options);
    if (disqualified.length === 0) break;

    const teams = attempt.teamsOf(disqualified.map(({ player }) => player));
    options.notice(`Disqualified for faults: ${teams.join(", ")}. The tournament starts again without them.`);
    attempt = new Attempt(run, [...attempt.disqualifications, ...disqualified]);
    await run.journal.startOver(attempt.disqualifications);
  }
  const result = resultOf(run.manifest, attempt);
  await run.saveResult(result);
  return result;
}

/**
 * Batches are taken in the schedule's order, however the workers finish, and faults are counted after each.
 * Who is disqualified then depends on nothing but the seed.
 */
async function playAttempt(
  run: RunFolder,
  attempt: Attempt,
  entrants: readonly Entrant[],
  options: RunOptions,
): Promise<DisqualificationEntry[]> {
  const { schedule } = attempt;
  const { rules, limits } = run.settings;
  const conditions: Conditions = { game: run.game.name, rules, limits, keepConsole: false };
  const pace = new Pace(
    schedule.games - attempt.games,
    schedule.plan.teams * schedule.plan.tableSizes.length,
  );

  async function playBatch(
    batch: Batch,
    worker: Worker,
  ): Promise<{ entry: BatchEntry; played: PlayedGame[] }> {
    const seatings = schedule
      .seatings(batch)
      .map((seating) => seating.map((place) => at(attempt.field, place)));
    const fixtures = seatings.map((players, index) => ({
      seed: dealSeed(run.manifest.seed, batch.firstDeal + index),
      players: players.map((player) => at(entrants, player)),
    }));
    const played = await collect(worker.play(conditions, fixtures));
    const games = played.map(({ outcome }, index) => ({
      players: at(seatings, index),
      ...storeOutcome(outcome),
    }));
    return { entry: { type: "batch", firstDeal: batch.firstDeal, rotation: batch.rotation, games }, played };
  }

  const pool = { width: options.workers, makeTool: () => new Worker(options.log), signal: options.signal };
  options.onGames(attempt.games, schedule.games);
  for await (const { entry, played } of inParallel(
    skip(schedule.batches(), attempt.batches),
    pool,
    playBatch,
  )) {
    attempt.add(entry);
    const disqualified = attempt.newDisqualifications();
    if (disqualified.length > 0) return disqualified;
    await run.journal.append(entry);

    played.forEach(({ logs }, index) => {
      const teams = attempt.teamsOf(at(entry.games, index).players);
      pace.addGame(logs.map(({ cpuMs }, seat) => ({ team: at(teams, seat), cpuMs })));
    });
    const estimate = pace.estimate();
    if (estimate) options.notice(estimate);
    options.onGames(attempt.games, schedule.games);
  }
  if (pace.cpuUse().length > 0) await run.saveCpuUse(pace.cpuUse());
  return [];
}

/** Versions of V8 may round functions such as Math.pow differently, and so a player may move differently. */
function requireSameEngine({ path, manifest: { versions } }: RunFolder): void {
  const release = (v8: string): string => v8.split(".", 2).join(".");
  if (release(versions.v8) === release(process.versions.v8)) return;
  throw new UsageError(
    `The run in ${path} was begun under Node ${versions.node}, and this is ${process.versions.node}. ` +
      "Finish it under the same major version, so that all its games can be reproduced.",
  );
}

function* skip<Item>(items: Iterable<Item>, count: number): Generator<Item> {
  let index = 0;
  for (const item of items) if (index++ >= count) yield item;
}

export function tooFewTeams(
  teams: readonly string[],
  tableSizes: readonly number[],
  excluded: Exclusion[],
): UsageError {
  const left = teams.length === 0 ? "no team can play" : `only ${teams.join(", ")} can play`;
  const reasons = excluded.map(({ team, stage, reason }) => `\n  ${team} is out at ${stage}: ${reason}`);
  return new UsageError(
    `The smallest table seats ${Math.min(...tableSizes)}, but ${left}.${reasons.join("")}`,
  );
}
