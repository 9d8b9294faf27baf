import { at, times } from "../../base/lists.js";
import { halfWinsOf, halfWinsOver } from "../tournament/deal-statistics.js";
import type { Seating } from "../tournament/schedule.js";

/** `players` are places in the standings' list of teams. */
export interface SeatedGame extends Seating {
  ranks: readonly number[];
}

/** How one team fares against third teams with another at the table, and without it. */
export interface PresenceEffect {
  team: number;
  other: number;
  /** The share of the third teams that it beat, from 0 to 1. */
  present: number;
  absent: number;
  /** The standard error of their difference, if the other's presence changes nothing. */
  error: number;
  /** The deals and games in which the two met. */
  deals: number;
  games: number;
}

/** A table of two has no third team, and one that seats the whole class lacks nobody. */
export const isTelling = (seats: number, teams: number): boolean => seats > 2 && seats < teams;

/** The share of its opponents that a seat beat, leaving out the one at `otherIndex`. */
export function shareOfThirds(ranks: readonly number[], index: number, otherIndex: number): number {
  const halfWins = halfWinsOf(ranks, index) - halfWinsOver(at(ranks, index), at(ranks, otherIndex));
  return halfWins / (2 * (ranks.length - 2));
}

export const shareOfAll = (ranks: readonly number[], index: number): number =>
  halfWinsOf(ranks, index) / (2 * (ranks.length - 1));

/** One team's games, split by whether one other team was there. */
class Split {
  private deals = 0;
  private games = 0;
  private presentWeight = 0;
  private presentSum = 0;
  private absentWeight = 0;
  private absentSum = 0;
  // Over the deals, the products of two differences between present and absent: of the sums, and of the weights.
  private sumBySum = 0;
  private sumByWeight = 0;
  private weightByWeight = 0;
  // Their meetings in the deal that is being added.
  private met = 0;
  private metThirds = 0;
  private metAll = 0;

  meet(thirds: number, all: number): void {
    this.met++;
    this.metThirds += thirds;
    this.metAll += all;
  }

  /**
   * `chance` is that of meeting in a game of this size, and `total` the team's shares in all its `games`.
   * Large tables have most of the meetings. Weighting each side by the other's chance gives both the same mix of sizes.
   */
  endDeal(chance: number, games: number, total: number): void {
    const presentWeight = (1 - chance) * this.met;
    const presentSum = (1 - chance) * this.metThirds;
    const absentWeight = chance * (games - this.met);
    const absentSum = chance * (total - this.metAll);
    this.presentWeight += presentWeight;
    this.presentSum += presentSum;
    this.absentWeight += absentWeight;
    this.absentSum += absentSum;
    this.sumBySum += (presentSum - absentSum) ** 2;
    this.sumByWeight += (presentSum - absentSum) * (presentWeight - absentWeight);
    this.weightByWeight += (presentWeight - absentWeight) ** 2;
    this.deals += Math.sign(this.met);
    this.games += this.met;
    this.met = this.metThirds = this.metAll = 0;
  }

  /** `gameVariance` is that of the team's share in one game. Undefined until they have both met and been apart. */
  effect(gameVariance: number): Omit<PresenceEffect, "team" | "other"> | undefined {
    const { presentWeight, presentSum, absentWeight, absentSum, deals, games } = this;
    if (presentWeight === 0 || absentWeight === 0) return undefined;
    const mean = (presentSum + absentSum) / (presentWeight + absentWeight);
    const weight = 2 / (1 / presentWeight + 1 / absentWeight);
    const byDeals = this.sumBySum - 2 * mean * this.sumByWeight + mean ** 2 * this.weightByWeight;
    // A team that is nearly always last may be last in all of a few meetings, which then seem to have no spread.
    const variance = Math.max(byDeals / weight ** 2, gameVariance / weight);
    return {
      present: presentSum / presentWeight,
      absent: absentSum / absentWeight,
      error: Math.sqrt(variance),
      deals,
      games,
    };
  }
}

/**
 * Adds up whole deals, in memory that does not grow with their number.
 *
 * The schedule draws a team's opponents evenly. So with or without one other team, its remaining opponents are an
 * even draw from the same third teams, in the same seats, and nobody's strength needs a model.
 */
export class PresenceTally {
  private readonly rows: { splits: Split[]; games: number; sum: number; sumOfSquares: number }[];

  constructor(private readonly teams: number) {
    this.rows = times(teams, () => ({
      splits: times(teams, () => new Split()),
      games: 0,
      sum: 0,
      sumOfSquares: 0,
    }));
  }

  /** A substitute is present like any team, but its own result is left out. */
  add(deal: readonly SeatedGame[]): void {
    const seats = at(deal, 0).players.length;
    if (!isTelling(seats, this.teams)) return;
    const totals = times(this.teams, () => 0);
    for (const { players, ranks, substitutes } of deal) {
      players.forEach((team, index) => {
        if (substitutes?.includes(index + 1)) return;
        const row = at(this.rows, team);
        const share = shareOfAll(ranks, index);
        totals[team] = at(totals, team) + share;
        row.games++;
        row.sum += share;
        row.sumOfSquares += share ** 2;
        players.forEach((other, otherIndex) => {
          if (other !== team) at(row.splits, other).meet(shareOfThirds(ranks, index, otherIndex), share);
        });
      });
    }
    const chance = (seats - 1) / (this.teams - 1);
    this.rows.forEach(({ splits }, team) => {
      const total = at(totals, team);
      for (const split of splits) split.endDeal(chance, seats, total);
    });
  }

  effects(): PresenceEffect[] {
    return this.rows.flatMap(({ splits, games, sum, sumOfSquares }, team) => {
      const gameVariance = Math.max(0, sumOfSquares / games - (sum / games) ** 2);
      return splits.flatMap((split, other) => {
        const effect = split.effect(gameVariance);
        return effect ? [{ team, other, ...effect }] : [];
      });
    });
  }
}
