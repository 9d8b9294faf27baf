// What a tournament will come to, before it is begun.
import { sum } from "../../base/lists.js";
import { HOST_MS_PER_SEAT } from "./game-time.js";
import { type Length, mostDeals } from "./goal.js";
import { dealsForPrecision, typicalMarginOfOneDeal } from "./precision.js";

export interface Forecast {
  deals: number;
  ms: number;
  /** Half the width of a score's 95% interval. */
  margin: number;
  stoppedBy: "deals" | "precision" | "time";
}

/** Teams are timed at all the course's table sizes, of which a small field may fill fewer. An untimed one is left out. */
export function msPerDealOf(
  teams: readonly { cpuMsPerDeal: number | null }[],
  { tableSizes: timedAt, workers }: { tableSizes: readonly number[]; workers: number },
  tableSizes = timedAt,
): number {
  const meanOf = (sizes: readonly number[]): number => sum(sizes) / sizes.length;
  const msPerSeat = teams.map(({ cpuMsPerDeal }) =>
    cpuMsPerDeal === null ? 0 : cpuMsPerDeal / meanOf(timedAt) + HOST_MS_PER_SEAT,
  );
  return (sum(msPerSeat) * meanOf(tableSizes)) / workers;
}

export function forecastOf(
  length: Length,
  {
    msPerDeal,
    tableSizes,
    defaultDeals,
  }: { msPerDeal: number; tableSizes: readonly number[]; defaultDeals: number },
): Forecast {
  const { precision, seconds = Infinity } = length;
  const marginOfOneDeal = typicalMarginOfOneDeal(tableSizes);
  const ends = {
    deals: mostDeals(length, defaultDeals),
    precision: precision === undefined ? Infinity : dealsForPrecision(marginOfOneDeal, precision),
    time: Math.max(1, Math.floor((1000 * seconds) / msPerDeal)),
  };
  const deals = Math.min(...Object.values(ends));
  const stoppedBy = deals === ends.deals ? "deals" : deals === ends.precision ? "precision" : "time";
  return { deals, ms: deals * msPerDeal, margin: marginOfOneDeal / Math.sqrt(deals), stoppedBy };
}
