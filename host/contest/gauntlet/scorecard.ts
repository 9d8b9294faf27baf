import { sum } from "../../base/lists.js";
import type { Fault, Outcome } from "../../engine/types.js";
import { DealSample, halfWinsOf, roundedQuantile, type Score } from "../tournament/deal-statistics.js";

/** A game of a gauntlet. */
export interface GamePlace {
  deal: number;
  /** The candidate's. */
  seat: number;
}

type Result = Pick<Outcome, "ranks"> & { faults?: Outcome["faults"] | undefined };

/** The candidate's, for each seat that it took in one deal. */
export const halfWinsBySeat = (games: readonly Result[]): number[] =>
  games.map(({ ranks }, index) => halfWinsOf(ranks, index));

/** How one candidate has done so far. Its opponents' faults count for nothing. */
export class Scorecard {
  readonly sample = new DealSample();
  deals = 0;
  faults = 0;
  /** The first beyond those that are allowed. */
  faultTooMany: (GamePlace & { fault: Fault }) | undefined;

  constructor(readonly faultsAllowed = 0) {}

  get score(): Score & { faults: number } {
    return { ...this.sample.score(roundedQuantile), faults: this.faults };
  }

  /** The next deal's games, by the seat that the candidate took. */
  add(games: readonly Result[]): void {
    const deal = ++this.deals;
    this.sample.add(games.length, sum(halfWinsBySeat(games)));
    games.forEach(({ faults = [] }, index) => {
      const own = faults.find(({ seat }) => seat === index + 1);
      if (own && ++this.faults > this.faultsAllowed)
        this.faultTooMany ??= { deal, seat: own.seat, fault: own.fault };
    });
  }
}
