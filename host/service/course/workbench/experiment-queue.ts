import { showDuration } from "../../../base/show.js";
import { GameError, showMistake } from "../../../engine/game-error.js";
import type { Pool } from "../../../runner/pool.js";
import type { Share } from "../../../runner/share.js";
import { Refused } from "../types.js";
import { fairOrder } from "../verdicts/fair-order.js";
import { Experiment, type Work } from "./experiment.js";
import type { ExperimentRequest, ExperimentView } from "./types.js";
import { Usage } from "./usage.js";

/** All of these are time on the cores, so waiting costs a team nothing. */
export const EXPERIMENT_LIMIT_MS = 120_000;
const SLOW_AFTER_MS = 4000;
/** The editor asks for checks by itself, so they have an hourly allowance of their own. */
const CHECKS_ALLOWANCE_MS = 1_200_000;

const WATCH_EVERY_MS = 200;
const FINISHED_KEPT = 3;

/** A team has one experiment of each sort running at a time, and at most so many that are unfinished. */
const SORTS = { check: 2, game: 3, comparison: 1 };
type Sort = keyof typeof SORTS;

const sortOf = ({ kind }: ExperimentRequest): Sort => (kind === "trial" ? "game" : kind);

/** Decides whose experiment runs next. Teams take turns, and comparisons have a line of their own, since they are long. */
export class ExperimentQueue {
  private readonly byTeam = new Map<string, Experiment[]>();
  private readonly running = new Map<Experiment, { share: Share; ended: Promise<void> }>();
  private readonly lastServed = new Map<string, number>();
  private readonly usage = { checks: new Usage(), others: new Usage() };
  private waiting: Experiment[] = [];
  private readonly places = new Map<Experiment, number>();
  private watching: NodeJS.Timeout | undefined;
  // An id from before a restart must not name another experiment.
  private lastId = Date.now();
  private started = 0;

  constructor(
    private readonly pool: Pool,
    /** For each team's games and comparisons, in any hour. */
    private readonly allowanceMs: () => number,
  ) {}

  /** The newest first. */
  of(team: string): readonly Experiment[] {
    return this.byTeam.get(team) ?? [];
  }

  usedMs(team: string): number {
    return this.usage.others.usedMs(team);
  }

  view(experiment: Experiment): ExperimentView {
    return { ...experiment.view, place: this.places.get(experiment) };
  }

  add(team: string, request: ExperimentRequest, work: Work): Experiment {
    const sort = sortOf(request);
    const alike = this.of(team).filter((other) => sortOf(other.request) === sort);
    // It reads the draft only when it begins, so it serves this request too.
    const waitingCheck = sort === "check" ? alike.find(({ status }) => status === "queued") : undefined;
    if (waitingCheck) return waitingCheck;
    if (alike.filter(({ isUnfinished }) => isUnfinished).length >= SORTS[sort])
      throw new Refused("conflict", `Your team has a ${sort} under way already. Wait for it, or stop it.`);
    this.requireAllowance(team, request);

    const experiment = new Experiment(++this.lastId, team, request, work);
    const dropped = alike.filter(({ isUnfinished }) => !isUnfinished).slice(FINISHED_KEPT - 1);
    this.byTeam.set(team, [experiment, ...this.of(team).filter((other) => !dropped.includes(other))]);
    this.waiting.push(experiment);
    this.advance();
    return experiment;
  }

  stop(experiment: Experiment): void {
    experiment.stop("Your team stopped it.");
    this.advance();
  }

  async close(): Promise<void> {
    this.waiting = [];
    for (const experiment of this.running.keys()) experiment.stop("The server is stopping.");
    await Promise.all([...this.running.values()].flatMap(({ share, ended }) => [share.close(), ended]));
  }

  private accountOf(request: ExperimentRequest): { usage: Usage; limitMs: number } {
    return request.kind === "check"
      ? { usage: this.usage.checks, limitMs: CHECKS_ALLOWANCE_MS }
      : { usage: this.usage.others, limitMs: this.allowanceMs() };
  }

  private requireAllowance(team: string, request: ExperimentRequest): void {
    const { usage, limitMs } = this.accountOf(request);
    if (limitMs === 0)
      throw new Refused(
        "conflict",
        "The staff have switched runs and comparisons off. You can still hand in.",
      );
    const waitMs = usage.waitMs(team, limitMs);
    if (waitMs === 0) return;
    throw new Refused(
      "too-many-requests",
      `Your team has used its ${showDuration(limitMs)} of the server's time for this hour. Try again in ${showDuration(waitMs)}. You can still hand in.`,
    );
  }

  private advance(): void {
    const inOrder = fairOrder(
      this.waiting.filter(({ status }) => status === "queued"),
      this.lastServed,
    );
    const lineOf = (...sorts: Sort[]): Experiment[] =>
      sorts.flatMap((sort) => inOrder.filter(({ request }) => sortOf(request) === sort));
    this.waiting = [];
    this.places.clear();
    // Somebody is waiting for each game, and a game checks the draft too.
    for (const line of [lineOf("game", "check"), lineOf("comparison")]) {
      let place = 0;
      for (const experiment of line) {
        if (this.mayBegin(experiment)) this.begin(experiment);
        else {
          this.waiting.push(experiment);
          this.places.set(experiment, ++place);
        }
      }
    }
  }

  private mayBegin({ team, request }: Experiment): boolean {
    const sort = sortOf(request);
    const alike = [...this.running.keys()].filter((other) => sortOf(other.request) === sort);
    if (alike.some((other) => other.team === team)) return false;
    const { cores } = this.pool;
    if (sort === "comparison") return alike.length < cores / 2;
    return [...this.running.values()].filter(({ share }) => share.priority === "experiment").length < cores;
  }

  private begin(experiment: Experiment): void {
    const { team, request, timer } = experiment;
    const { usage, limitMs } = this.accountOf(request);
    experiment.status = "running";
    // What is left may be a moment, which would be of no use.
    experiment.limitMs = Math.min(EXPERIMENT_LIMIT_MS, Math.max(SLOW_AFTER_MS, limitMs - usage.usedMs(team)));
    if (request.kind !== "check") this.lastServed.set(team, ++this.started);
    const share = this.pool.openShare(
      request.kind === "comparison" ? "slowExperiment" : "experiment",
      undefined,
      timer,
    );
    const ended = this.perform(experiment, share).then(async (status) => {
      usage.add(team, timer.usedMs);
      experiment.status = status;
      await share.close();
      this.running.delete(experiment);
      this.advance();
    });
    this.running.set(experiment, { share, ended });
    this.watching ??= setInterval(() => this.watch(), WATCH_EVERY_MS).unref();
  }

  private async perform(experiment: Experiment, share: Share): Promise<Experiment["status"]> {
    try {
      await experiment.work(experiment, share);
      return "done";
    } catch (error) {
      if (experiment.stopping.signal.aborted) return "stopped";
      if (!(error instanceof Refused))
        this.pool.log.error({ err: error, team: experiment.team }, "an experiment failed");
      experiment.reason = reasonFor(error);
      return "failed";
    }
  }

  /** A slow one goes on at a lower priority, and lets the next one begin. */
  private watch(): void {
    if (this.running.size === 0) {
      clearInterval(this.watching);
      this.watching = undefined;
    }
    for (const [experiment, { share }] of this.running) {
      const { timer, limitMs } = experiment;
      if (timer.usedMs > limitMs)
        experiment.stop(`It has had the ${showDuration(limitMs)} of the server's time that it may take.`);
      if (timer.usedMs < SLOW_AFTER_MS || share.priority !== "experiment") continue;
      share.priority = "slowExperiment";
      this.advance();
    }
  }
}

function reasonFor(error: unknown): string {
  if (error instanceof Refused) return error.message;
  return error instanceof GameError
    ? `The game itself failed, which is no fault of the team. Tell the staff, who must mend it at ${showMistake(error.mistake)}`
    : "The server failed, which is no fault of the team. Try again, and tell the staff if it goes on.";
}
