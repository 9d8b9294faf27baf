import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { sameEngine } from "../../base/version.js";
import type { Player, Fixture } from "../../runner/types.js";
import type { Venue } from "../../runner/local/venue.js";
import { Alarm } from "./alarm.js";
import { Attempt } from "./attempt.js";
import { type Goal, GoalWatch } from "./goal.js";
import { Pace } from "./pace.js";
import { exclusionsOf, resultOf, tooFewTeams, type TournamentResult } from "./result.js";
import { type BatchEntry, type DisqualificationEntry, storeOutcome } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, dealSeed } from "./schedule.js";

export interface RunOptions {
  venue: Venue;
  goal: Goal;
  signal?: AbortSignal | undefined;
  /** Under a goal, `total` is an estimate. */
  onGames(done: number, total: number): void;
  notice(text: string): void;
}

/** Why an attempt ended: it is complete, it reached the goal, or it disqualified these. */
type Ending = "deals" | "precision" | "time" | DisqualificationEntry[];

/** Plays what is left of a run. The caller holds the folder's lock. */
export async function playRun(run: RunFolder, options: RunOptions): Promise<TournamentResult> {
  const entrants = await run.entrants();
  const watch = new GoalWatch(options.goal);
  let attempt = await Attempt.resume(run);
  if (!attempt.isComplete) {
    requireSameEngine(run);
    const total = run.manifest.goal ? "" : ` of ${attempt.schedule.games}`;
    if (attempt.games > 0) options.notice(`Resuming after ${attempt.games}${total} games.`);
  }

  for (;;) {
    if (!attempt.canBePlayed) {
      const left = attempt.teamsOf(attempt.field);
      throw tooFewTeams(left, run.settings.tableSizes, exclusionsOf(run.manifest, attempt.disqualifications));
    }
    const ending = await playAttempt(run, attempt, entrants, watch, options);
    if (ending === "deals") break;
    if (typeof ending === "string") {
      attempt = await stopEarly(run, attempt, ending);
      break;
    }
    const teams = attempt.teamsOf(ending.map(({ player }) => player));
    options.notice(`Disqualified for faults: ${teams.join(", ")}. The tournament starts again without them.`);
    attempt = new Attempt(run, [...attempt.disqualifications, ...ending]);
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
  entrants: readonly Player[],
  watch: GoalWatch,
  options: RunOptions,
): Promise<Ending> {
  const { plan } = attempt.schedule;
  const pace = new Pace(plan.teams * plan.tableSizes.length);
  const alarm = new Alarm(options.signal);

  function goalReached(): Ending | undefined {
    if (attempt.isComplete) return "deals";
    if (watch.isPrecise(attempt)) return "precision";
    // However short the time, there must be one deal to rank by.
    if (attempt.tally.deals > 0) alarm.setOnce(watch.msLeft);
    return undefined;
  }

  async function playOn(): Promise<Ending> {
    const batches = batchesLeft(run, attempt, entrants);
    for await (const { batch, played } of options.venue.play(run.conditions, batches, alarm.signal)) {
      const { firstDeal, rotation, seatings } = batch;
      const games = played.map(({ outcome }, index) => ({
        players: at(seatings, index),
        ...storeOutcome(outcome),
      }));
      const entry: BatchEntry = { type: "batch", firstDeal, rotation, games };
      attempt.add(entry);
      const disqualified = attempt.newDisqualifications();
      if (disqualified.length > 0) return disqualified;
      await run.journal.append(entry);

      played.forEach(({ logs }, index) => pace.addGame(attempt.teamsOf(at(seatings, index)), logs));
      const ending = goalReached();
      if (ending) return ending;
      const expected = watch.expectedGames(attempt);
      const estimate = pace.estimate(expected - attempt.games);
      if (estimate) options.notice(estimate);
      options.onGames(attempt.games, expected);
    }
    throw new RangeError(`The schedule ended after ${plural(attempt.games, "game")}`);
  }

  try {
    const reached = goalReached();
    options.onGames(attempt.games, watch.expectedGames(attempt));
    const ending = reached ?? (await playOn().catch((error: unknown) => alarm.explain(error)));
    if (typeof ending === "string" && pace.cpuUse().length > 0) await run.saveCpuUse(pace.cpuUse());
    return ending;
  } finally {
    alarm.clear();
  }
}

function* batchesLeft(
  { manifest }: RunFolder,
  attempt: Attempt,
  entrants: readonly Player[],
): Generator<Batch & { seatings: number[][]; fixtures: Fixture[] }> {
  let toSkip = attempt.batches;
  for (const batch of attempt.schedule.batches()) {
    if (toSkip-- > 0) continue;
    const seatings = attempt.seatings(batch);
    const fixtures = seatings.map((players, index) => ({
      seed: dealSeed(manifest.seed, batch.firstDeal + index),
      players: players.map((player) => at(entrants, player)),
    }));
    yield { ...batch, seatings, fixtures };
  }
}

/** Makes the run one of just the deals that are whole, as if that number had been asked for. */
async function stopEarly(run: RunFolder, attempt: Attempt, reason: "precision" | "time"): Promise<Attempt> {
  const spare = attempt.batches % attempt.field.length;
  await run.journal.keepLines(attempt.disqualifications.length + attempt.batches - spare);
  await run.recordStop(attempt.tally.deals, reason);
  return Attempt.resume(run);
}

function requireSameEngine({ path, manifest: { versions } }: RunFolder): void {
  if (sameEngine(versions.v8)) return;
  throw new UsageError(
    `The run in ${path} was begun under Node ${versions.node}, and this is ${process.versions.node}. ` +
      "Finish it under the same major version, so that all its games can be reproduced.",
  );
}
