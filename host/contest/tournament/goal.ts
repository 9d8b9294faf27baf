import type { Attempt } from "./attempt.js";
import { DEALS_TO_JUDGE_PRECISION, dealsForPrecision, typicalMarginOfOneDeal } from "./precision.js";

export const MAX_DEALS = 100_000_000;

/** When a run stops short of its most deals. */
export interface Goal {
  /** Stop once every team's 95% interval is within this much of its score. */
  precision?: number | undefined;
  /** Stop at the last block that is whole after playing for so long. */
  seconds?: number | undefined;
}

/** The first of these to be reached ends a run. */
export interface Length extends Goal {
  deals?: number | undefined;
}

export function mostDeals({ deals, precision, seconds }: Length, defaultDeals: number): number {
  return deals ?? (precision === undefined && seconds === undefined ? defaultDeals : MAX_DEALS);
}

/** Follows a run towards its goal. The time runs from here on, through any start after a disqualification. */
export class GoalWatch {
  private readonly deadline: number;
  private margin = { deals: 0, widest: Infinity };
  private firstSeen: { attempt: Attempt; at: number; games: number } | undefined;

  constructor(
    private readonly goal: Goal,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.deadline = now() + (goal.seconds ?? Infinity) * 1000;
  }

  get msLeft(): number {
    return this.deadline - this.now();
  }

  /** It is judged only where a block ends, so the point at which it holds follows from the seed. */
  isPrecise(attempt: Attempt): boolean {
    const { precision } = this.goal;
    if (precision === undefined || attempt.spareBatches > 0) return false;
    const { deals } = attempt.tally;
    this.margin = {
      deals,
      widest: deals < DEALS_TO_JUDGE_PRECISION ? Infinity : attempt.tally.widestMargin(),
    };
    return this.margin.widest <= precision;
  }

  /** How many games the run will probably have, for the progress bar. */
  expectedGames(attempt: Attempt): number {
    const { games, schedule } = attempt;
    const expected = Math.min(this.gamesForPrecision(attempt), this.gamesInTime(attempt));
    return Math.min(schedule.games, Math.max(games, Math.ceil(expected)));
  }

  private gamesForPrecision({ schedule }: Attempt): number {
    const { precision } = this.goal;
    if (precision === undefined) return Infinity;
    const { deals, widest } = this.margin;
    const marginOfOneDeal = Number.isFinite(widest)
      ? widest * Math.sqrt(deals)
      : typicalMarginOfOneDeal(schedule.plan.tableSizes);
    return schedule.gamesThrough(dealsForPrecision(marginOfOneDeal, precision));
  }

  private gamesInTime(attempt: Attempt): number {
    if (this.goal.seconds === undefined) return Infinity;
    if (this.firstSeen?.attempt !== attempt)
      this.firstSeen = { attempt, at: this.now(), games: attempt.games };
    const perMs = (attempt.games - this.firstSeen.games) / Math.max(1, this.now() - this.firstSeen.at);
    return attempt.games + Math.max(attempt.schedule.plan.teams, perMs * this.msLeft);
  }
}
