import { times } from "../../base/lists.js";

export interface Axis {
  ticks: number[];
  /** From 0 at the first tick to 1 at the last. */
  shareOf(score: number): number;
}

/** The tenths that cover every interval. */
export function axisFor(intervals: readonly { low: number; high: number }[]): Axis {
  const first = Math.min(4, ...intervals.map(({ low }) => Math.floor(low * 10)));
  const last = Math.max(6, ...intervals.map(({ high }) => Math.ceil(high * 10)));
  return {
    ticks: times(last - first + 1, (index) => (first + index) / 10),
    shareOf: (score) => (score * 10 - first) / (last - first),
  };
}
