import { at, sum } from "../../base/lists.js";
import { isSamePlay } from "../../engine/replay.js";
import type { Outcome } from "../../engine/types.js";
import { DealSample, mostHalfWins } from "../tournament/deal-statistics.js";
import { Evidence } from "./evidence.js";
import { type GamePlace, halfWinsBySeat } from "./scorecard.js";

const DEALS_KEPT = 3;

export type Verdict = "better" | "worse" | "same" | "undecided";

/** `difference` is that of the whole deal, and `seat` is where most of it arose. */
export type Contrast = GamePlace & { difference: number };

/** The first of two candidates less the second, deal by deal. */
export class Differences {
  readonly sample = new DealSample();
  /** The pairs of games in which any move differed. */
  differingGames = 0;
  /** The deals on which they differed most, the largest first. */
  largest: Contrast[] = [];
  private readonly evidence: Evidence;

  constructor(tableSizes: readonly number[]) {
    this.evidence = new Evidence(tableSizes.length);
  }

  get verdict(): Verdict {
    const { sign } = this.evidence;
    if (sign !== 0) return sign > 0 ? "better" : "worse";
    return this.differingGames === 0 ? "same" : "undecided";
  }

  get difference(): { value: number; low: number; high: number } {
    const [value, { low, high }] = [this.sample.mean(), this.evidence.interval()];
    // The interval counts only whole cycles of table sizes, and the value every deal, so it could lie outside.
    return { value, low: Math.min(low, value), high: Math.max(high, value) };
  }

  /** Each list is by the seat that its candidate took. */
  add(deal: number, first: readonly Outcome[], second: readonly Outcome[]): void {
    const seats = first.length;
    const others = halfWinsBySeat(second);
    const leads = halfWinsBySeat(first).map((own, index) => own - at(others, index));
    const difference = sum(leads) / mostHalfWins(seats);
    this.sample.add(seats, sum(leads));
    this.evidence.add(difference);
    this.differingGames += first.filter((game, index) => !isSamePlay(game, at(second, index))).length;
    if (difference === 0) return;
    const seat = 1 + leads.indexOf(difference > 0 ? Math.max(...leads) : Math.min(...leads));
    this.largest = [...this.largest, { deal, seat, difference }]
      .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference))
      .slice(0, DEALS_KEPT);
  }
}
