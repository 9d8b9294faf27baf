// How narrow the intervals will be after so many deals, before any is played.
import { sum } from "../../base/lists.js";

/** Early deals can agree by luck, and an interval from few of them is itself uncertain. */
export const DEALS_TO_JUDGE_PRECISION = 64;

/**
 * Half the width of a 95% interval, times the root of its deals, if every rank at a table is as likely as the others.
 * A game's score then has the variance (seats + 1) / 12 (seats - 1), and a deal is the mean of `seats` games.
 */
export function typicalMarginOfOneDeal(tableSizes: readonly number[]): number {
  const variances = tableSizes.map((seats) => (seats + 1) / (12 * (seats - 1)) / seats);
  return 1.96 * Math.sqrt(sum(variances) / tableSizes.length);
}

/** Four times the deals halve an interval. */
export function dealsForPrecision(marginOfOneDeal: number, precision: number): number {
  const deals = (marginOfOneDeal / precision) ** 2;
  return DEALS_TO_JUDGE_PRECISION * Math.max(1, Math.ceil(deals / DEALS_TO_JUDGE_PRECISION));
}
