import jStat from "jstat";
import { at, compareText, sum } from "../games/lists.js";

export interface Standing {
  team: string;
  /** Equal scores share a rank: 1, 2, 2, 4. */
  rank: number;
  /** The share of its opponents that the team beat, from 0 to 1. A tie counts half. */
  score: number;
  /** The ends of the score's 95% interval. */
  low: number;
  high: number;
  games: number;
}

/**
 * One team's results at one table size. A deal's result is in half-wins: 2 for each opponent beaten and 1 for
 * each tie, over the team's games of that deal. Whole numbers keep equal play exactly equal.
 */
interface Stratum {
  seats: number;
  deals: number;
  sum: number;
  sumOfSquares: number;
}

const mostHalfWins = (seats: number): number => 2 * seats * (seats - 1);

/** Adds up games, in any order, in memory that does not grow with their number. */
export class Tally {
  private readonly strata: Map<string, Map<number, Stratum>>;
  private readonly openDeals = new Map<number, { games: number; halfWins: Map<string, number> }>();

  constructor(private readonly teams: readonly string[]) {
    this.strata = new Map(teams.map((team) => [team, new Map<number, Stratum>()]));
  }

  add(deal: number, seating: readonly string[], ranks: readonly number[]): void {
    const open = this.openDeals.get(deal) ?? { games: 0, halfWins: new Map<string, number>() };
    this.openDeals.set(deal, open);
    seating.forEach((team, seat) => {
      const own = at(ranks, seat);
      // Less 1, for the seat's tie with itself.
      const halfWins = sum(ranks.map((other) => Math.sign(other - own) + 1)) - 1;
      open.halfWins.set(team, (open.halfWins.get(team) ?? 0) + halfWins);
    });
    if (++open.games < this.teams.length) return;

    this.openDeals.delete(deal);
    for (const [team, strata] of this.strata) {
      const seats = seating.length;
      const halfWins = open.halfWins.get(team) ?? 0;
      const stratum = strata.get(seats) ?? { seats, deals: 0, sum: 0, sumOfSquares: 0 };
      strata.set(seats, {
        seats,
        deals: stratum.deals + 1,
        sum: stratum.sum + halfWins,
        sumOfSquares: stratum.sumOfSquares + halfWins ** 2,
      });
    }
  }

  /** Over the deals whose games are all in. */
  standings(): Standing[] {
    const rows = [...this.strata].map(([team, bySize]) => {
      const strata = [...bySize.values()].sort((a, b) => a.seats - b.seats);
      const score = exactMean(strata);
      const margin = marginOf(strata, score);
      const games = sum(strata.map(({ seats, deals }) => seats * deals));
      return { team, score, low: Math.max(0, score - margin), high: Math.min(1, score + margin), games };
    });
    return rows
      .map(({ team, ...row }) => ({
        team,
        rank: 1 + rows.filter(({ score }) => score > row.score).length,
        ...row,
      }))
      .sort((a, b) => a.rank - b.rank || compareText(a.team, b.team));
  }
}

/** One fraction over a common denominator, so that equal means give the very same number. */
function exactMean(strata: Stratum[]): number {
  const common = strata.reduce(
    (multiple, { seats }) => leastCommonMultiple(multiple, BigInt(mostHalfWins(seats))),
    1n,
  );
  const numerator = strata.reduce(
    (total, s) => total + (BigInt(s.sum) * common) / BigInt(mostHalfWins(s.seats)),
    0n,
  );
  const denominator = common * BigInt(sum(strata.map(({ deals }) => deals)));
  const divisor = greatestCommonDivisor(numerator, denominator);
  return Number(numerator / divisor) / Number(denominator / divisor);
}

/**
 * Half the width of a 95% Student's t interval, with the deal as the unit. Table sizes take turns and are not
 * drawn, so the spread is measured within each size, once each has had two deals.
 */
function marginOf(strata: Stratum[], score: number): number {
  const deals = sum(strata.map((stratum) => stratum.deals));
  if (deals < 2) return 1;
  const isStratified = strata.every((stratum) => stratum.deals >= 2);
  const spreads = strata.map(({ seats, deals: count, sum: total, sumOfSquares }) => {
    const scale = mostHalfWins(seats);
    const within = Math.max(0, sumOfSquares - total ** 2 / count) / scale ** 2;
    if (isStratified) return (within * count) / (count - 1);
    return ((within + count * (total / count / scale - score) ** 2) * deals) / (deals - 1);
  });
  const degreesOfFreedom = deals - (isStratified ? strata.length : 1);
  return (jStat.studentt.inv(0.975, degreesOfFreedom) * Math.sqrt(sum(spreads))) / deals;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

function leastCommonMultiple(a: bigint, b: bigint): bigint {
  return (a / greatestCommonDivisor(a, b)) * b;
}
