import { collect, inOrder } from "../../base/in-order.js";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { sameEngine } from "../../base/version.js";
import type { Player } from "../../players/player.js";
import { openRunner } from "../../runner/open-runner.js";
import type { Fixture, Runner } from "../../runner/types.js";
import type { Job } from "../job.js";
import { Alarm } from "./alarm.js";
import { Attempt } from "./attempt.js";
import { gameMsAdvice } from "./game-time.js";
import { GoalWatch } from "./goal.js";
import { Pace } from "./pace.js";
import { exclusionsOf, resultOf, tooFewTeams, type TournamentResult } from "./result.js";
import { type BatchEntry, type DisqualificationEntry, storeOutcome } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, dealSeed } from "./schedule.js";

export interface RunOptions {
  /** The URL of a Redis server, if other machines are to play the games. */
  queue?: string | undefined;
  /** Replaces the time that the run was begun with. */
  seconds?: number | undefined;
  /** The time for which to suggest a `gameMs`. It stops nothing. */
  mayTakeSeconds?: number | undefined;
}

/** For the suggestion that a long run without a `gameMs` gets unasked. */
const DEFAULT_MAY_TAKE_SECONDS = 3600;

interface AttemptOptions {
  players: readonly Player[];
  watch: GoalWatch;
  queue: string | undefined;
  onEstimate: (estimate: string) => void;
}

/** Why an attempt ended: it is complete, it reached the goal, or it disqualified these. */
type Ending = "deals" | "precision" | "time" | DisqualificationEntry[];

/** Plays what is left of a run. The caller holds the folder's lock. */
export async function playRun(
  job: Job,
  run: RunFolder,
  { queue, seconds, mayTakeSeconds }: RunOptions,
): Promise<TournamentResult> {
  const players = await run.players();
  const { goal } = run.manifest;
  const watch = new GoalWatch({ precision: goal?.precision, seconds: seconds ?? goal?.seconds });
  let attempt = await Attempt.resume(run);
  if (!attempt.isComplete) {
    requireSameEngine(run);
    const total = goal ? "" : ` of ${attempt.schedule.games}`;
    if (attempt.games > 0) job.notice(`Resuming after ${attempt.games}${total} games.`);
  }

  let hasAdvised = run.settings.limits.gameMs !== null;
  function advise(allowedSeconds: number): void {
    const { limits } = run.settings;
    const { tableSizes } = attempt.schedule.plan;
    const games = watch.expectedGames(attempt);
    job.notice(
      gameMsAdvice({
        ms: 1000 * allowedSeconds,
        workers: job.pool.cores,
        games,
        tableSizes,
        clock: limits.clock,
      }),
    );
    hasAdvised = true;
  }
  function onEstimate(estimate: string): void {
    job.notice(estimate, "estimate");
    if (!hasAdvised && goal?.seconds === undefined) advise(DEFAULT_MAY_TAKE_SECONDS);
  }
  if (mayTakeSeconds !== undefined && attempt.canBePlayed) advise(mayTakeSeconds);

  for (;;) {
    if (!attempt.canBePlayed) {
      const left = attempt.teamsOf(attempt.field);
      throw tooFewTeams(left, run.settings.tableSizes, exclusionsOf(run.manifest, attempt.disqualifications));
    }
    const ending = await playAttempt(job, run, attempt, { players, watch, queue, onEstimate });
    if (ending === "deals") break;
    if (typeof ending === "string") {
      attempt = await stopEarly(run, attempt, ending);
      break;
    }
    const teams = attempt.teamsOf(ending.map(({ player }) => player));
    job.notice(`Disqualified for faults: ${teams.join(", ")}. The tournament starts again without them.`);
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
  job: Job,
  run: RunFolder,
  attempt: Attempt,
  { players, watch, queue, onEstimate }: AttemptOptions,
): Promise<Ending> {
  const { plan } = attempt.schedule;
  const pace = new Pace(plan.teams * plan.tableSizes.length);
  const alarm = new Alarm(job.signal);

  function goalReached(): Ending | undefined {
    if (attempt.isComplete) return "deals";
    if (watch.isPrecise(attempt)) return "precision";
    // However short the time, there must be one deal to rank by.
    if (attempt.tally.deals > 0) alarm.setOnce(watch.msLeft);
    return undefined;
  }

  async function playOn(runner: Runner): Promise<Ending> {
    // One batch more stands ready, so that no worker waits while its last is being recorded.
    const results = inOrder(batchesLeft(run, attempt, players), runner.width + 1, async (batch) => ({
      ...batch,
      played: await collect(runner.play(run.conditions, batch.fixtures)),
    }));
    for await (const { firstDeal, rotation, seatings, played } of results) {
      alarm.signal.throwIfAborted();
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
      if (estimate) onEstimate(estimate);
      job.progress({ stage: "playing", done: attempt.games, total: expected });
    }
    throw new RangeError(`The schedule ended after ${plural(attempt.games, "game")}`);
  }

  async function playToEnding(): Promise<Ending> {
    const runner = await openRunner({ pool: job.pool, queue }, job, alarm.signal);
    try {
      return await playOn(runner);
    } catch (error) {
      return alarm.explain(error);
    } finally {
      await runner.close();
    }
  }

  try {
    const reached = goalReached();
    job.progress({ stage: "playing", done: attempt.games, total: watch.expectedGames(attempt) });
    const ending = reached ?? (await playToEnding());
    if (typeof ending === "string" && pace.cpuUse().length > 0) await run.saveCpuUse(pace.cpuUse());
    return ending;
  } finally {
    alarm.clear();
  }
}

function* batchesLeft(
  { manifest }: RunFolder,
  attempt: Attempt,
  players: readonly Player[],
): Generator<Batch & { seatings: number[][]; fixtures: Fixture[] }> {
  let toSkip = attempt.batches;
  for (const batch of attempt.schedule.batches()) {
    if (toSkip-- > 0) continue;
    const seatings = attempt.seatings(batch);
    const fixtures = seatings.map((seating, index) => ({
      seed: dealSeed(manifest.seed, batch.firstDeal + index),
      players: seating.map((place) => at(players, place)),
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
