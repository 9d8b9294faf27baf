import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { sameEngine } from "../../base/version.js";
import type { Player } from "../../players/player.js";
import { confinement } from "../../runner/confinement.js";
import { openRunner } from "../../runner/open-runner.js";
import type { Runner } from "../../runner/types.js";
import type { Job } from "../job.js";
import { Alarm } from "./alarm.js";
import { Attempt, isLate } from "./attempt.js";
import { keepEarlierGames } from "./earlier-games.js";
import { gameMsAdvice } from "./game-time.js";
import { GoalWatch } from "./goal.js";
import { Pace } from "./pace.js";
import { playBatches } from "./play-batches.js";
import { exclusionsOf, resultOf, tooFewTeams, type TournamentResult } from "./result.js";
import type { BatchEntry } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";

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

type Stop = TournamentResult["stoppedBy"];

/** Plays what is left of a run. The caller holds the folder's lock. */
export async function playRun(job: Job, run: RunFolder, options: RunOptions): Promise<TournamentResult> {
  const players = await run.players();
  const resumed = await Attempt.resume(run);
  if (!resumed.isComplete) {
    requireSameEngine(run);
    await run.recordConfinement({ ...confinement(), queue: options.queue !== undefined });
    const total = run.manifest.goal ? "" : ` of ${resumed.schedule.games}`;
    if (resumed.games > 0) job.notice(`Resuming after ${resumed.games}${total} games.`);
  }
  const attempt = await new RunInPlay(job, run, players, resumed, options).playToEnd();
  await run.earlierGames.remove();
  const result = resultOf(run.manifest, attempt);
  await run.saveResult(result);
  return result;
}

class RunInPlay {
  private readonly watch: GoalWatch;
  private readonly alarm: Alarm;
  private pace: Pace;
  private runner: Runner | undefined;
  private owesAdvice: boolean;
  /** However short the time, there must be a deal to rank by, and one team's late fault may cost the others none. */
  private leastDeals = 1;

  constructor(
    private readonly job: Job,
    private readonly run: RunFolder,
    private readonly players: readonly Player[],
    private attempt: Attempt,
    private readonly options: RunOptions,
  ) {
    const { precision, seconds } = run.manifest.goal ?? {};
    this.watch = new GoalWatch({ precision, seconds: options.seconds ?? seconds });
    this.alarm = new Alarm(job.signal);
    this.pace = paceFor(attempt);
    this.owesAdvice = run.settings.limits.gameMs === null && seconds === undefined;
  }

  /** Gives the attempt that stands. */
  async playToEnd(): Promise<Attempt> {
    const { mayTakeSeconds } = this.options;
    if (mayTakeSeconds !== undefined && this.attempt.canBePlayed) this.adviseGameMs(mayTakeSeconds);
    let stop: Stop | undefined;
    try {
      while (!stop) stop = await this.playAttempt().catch((error: unknown) => this.alarm.explain(error));
    } finally {
      this.alarm.clear();
      await this.runner?.close();
    }
    if (this.pace.cpuUse().length > 0) await this.run.saveCpuUse(this.pace.cpuUse());
    return stop === "deals" ? this.attempt : this.stopEarly(stop);
  }

  /**
   * Undefined if it ends in a disqualification. Faults are counted after each batch, in the schedule's order, so who is
   * disqualified depends on nothing but the seed.
   */
  private async playAttempt(): Promise<Stop | undefined> {
    const { job, run, attempt, alarm } = this;
    if (!attempt.canBePlayed) {
      const excluded = exclusionsOf(run.manifest, attempt.disqualifications);
      throw tooFewTeams(run.teamsOf(attempt.field), run.settings.tableSizes, excluded);
    }
    let stop = this.goalReached();
    this.showProgress();
    if (stop) return stop;

    this.runner ??= await openRunner({ pool: job.pool, queue: this.options.queue }, job, alarm.signal);
    let fatal: BatchEntry | undefined;
    for await (const { entry, timings } of playBatches(run, attempt, this.players, this.runner)) {
      alarm.signal.throwIfAborted();
      attempt.add(entry);
      if (attempt.newDisqualifications().length > 0) {
        // The time may not end a run between a disqualification and its consequences.
        alarm.clear();
        fatal = entry;
        break;
      }
      await run.journal.append(entry);
      for (const { teams, logs } of timings) this.pace.addGame(teams, logs);
      if ((stop = this.goalReached())) return stop;
      this.estimate();
      this.showProgress();
    }
    if (!fatal) throw new RangeError(`The schedule ended after ${plural(attempt.games, "game")}`);
    await this.disqualify(fatal);
    return undefined;
  }

  private goalReached(): Stop | undefined {
    const { attempt, watch } = this;
    if (attempt.isComplete) return "deals";
    if (attempt.isSubstituting) return undefined;
    if (watch.isPrecise(attempt)) return "precision";
    if (attempt.tally.deals >= this.leastDeals) this.alarm.setOnce(watch.msLeft);
    return undefined;
  }

  private async disqualify(fatal: BatchEntry): Promise<void> {
    const { job, run } = this;
    const teams = run.teamsOf(this.attempt.newDisqualifications().map(({ player }) => player));
    const next = this.attempt.next();
    const who = `Disqualified for faults: ${teams.join(", ")}.`;
    const { deals } = this.attempt.tally;
    if (isLate(run, deals + 1)) this.leastDeals = Math.max(this.leastDeals, deals);
    if (next.isSubstituting) {
      job.notice(
        `${who} Substitutes take those seats in deals 1 to ${next.substitutedDeals}, and only their games are played again.`,
      );
      await keepEarlierGames(run, fatal);
      this.pace.forget(teams);
    } else {
      job.notice(`${who} The tournament starts again without them.`);
      // A team that is out early may well hang in each of the games that are under way.
      await this.runner?.close();
      this.runner = undefined;
      this.pace = paceFor(next);
    }
    if (Number.isFinite(this.watch.msLeft) && this.leastDeals > 1)
      job.notice("The deals so far are made whole again, even if the time runs out.");
    await run.journal.replace(next.disqualifications);
    this.attempt = next;
  }

  /** Makes the run one of just the deals that are whole, as if that number had been asked for. */
  private async stopEarly(reason: Exclude<Stop, "deals">): Promise<Attempt> {
    const { run, attempt } = this;
    await run.journal.keepLines(attempt.disqualifications.length + attempt.batches - attempt.spareBatches);
    await run.recordStop(attempt.tally.deals, reason);
    return Attempt.resume(run);
  }

  private showProgress(): void {
    const { attempt } = this;
    const { games: done, schedule, substitutedDeals } = attempt;
    this.job.progress(
      attempt.isSubstituting
        ? { stage: "substituting", done, total: schedule.gamesThrough(substitutedDeals) }
        : { stage: "playing", done, total: this.watch.expectedGames(attempt) },
    );
  }

  private estimate(): void {
    const { attempt } = this;
    if (attempt.isSubstituting) return;
    const estimate = this.pace.estimate(this.watch.expectedGames(attempt) - attempt.games);
    if (!estimate) return;
    this.job.notice(estimate, "estimate");
    if (this.owesAdvice) this.adviseGameMs(DEFAULT_MAY_TAKE_SECONDS);
  }

  private adviseGameMs(allowedSeconds: number): void {
    const { job, attempt } = this;
    const { clock } = this.run.settings.limits;
    const { tableSizes } = attempt.schedule.plan;
    const games = this.watch.expectedGames(attempt);
    job.notice(
      gameMsAdvice({ ms: 1000 * allowedSeconds, workers: job.pool.cores, games, tableSizes, clock }),
    );
    this.owesAdvice = false;
  }
}

const paceFor = ({ schedule: { plan } }: Attempt): Pace => new Pace(plan.teams * plan.tableSizes.length);

function requireSameEngine({ path, manifest: { versions } }: RunFolder): void {
  if (sameEngine(versions.v8)) return;
  throw new UsageError(
    `The run in ${path} was begun under Node ${versions.node}, and this is ${process.versions.node}. ` +
      "Finish it under the same major version, so that all its games can be reproduced.",
  );
}
