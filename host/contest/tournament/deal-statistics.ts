import jStat from "jstat";
import { at, sum } from "../../base/lists.js";

/**
 * How each team did over all the games of one deal, in half-wins: 2 for each opponent beaten and 1 for each tie.
 * Whole numbers keep equal play exactly equal.
 */
export interface DealResult {
  seats: number;
  halfWins: ReadonlyMap<string, number>;
}

export interface Score {
  /** The share of its opponents that the player beat, from 0 to 1. A tie counts half. */
  score: number;
  /** The ends of the score's 95% interval. */
  low: number;
  high: number;
  games: number;
}

export const halfWinsOver = (ownRank: number, otherRank: number): number =>
  Math.sign(otherRank - ownRank) + 1;

/** Of the seat at this index, against all the others. The 1 that is taken off is its tie with itself. */
export const halfWinsOf = (ranks: readonly number[], index: number): number =>
  sum(ranks.map((other) => halfWinsOver(at(ranks, index), other))) - 1;

/** The factor of a 95% interval, by its degrees of freedom. */
export type Quantile = (degreesOfFreedom: number) => number;

export const fullQuantile: Quantile = (degreesOfFreedom) => jStat.studentt.inv(0.975, degreesOfFreedom);

/** Versions of V8 differ in the last digits of the full one. Runs on the CPU clock keep those, as they were stored. */
export const roundedQuantile: Quantile = (degreesOfFreedom) =>
  Number(fullQuantile(degreesOfFreedom).toPrecision(8));

/** Gathers games, in any order, into deals. */
export class DealCollector {
  private readonly open = new Map<number, { seatsScored: number; halfWins: Map<string, number> }>();

  constructor(private readonly teams: number) {}

  /** `seating` has null for a substitute. Returns the deal's result once every team has held every hand. */
  add(deal: number, seating: readonly (string | null)[], ranks: readonly number[]): DealResult | undefined {
    const soFar = this.open.get(deal) ?? { seatsScored: 0, halfWins: new Map<string, number>() };
    seating.forEach((team, index) => {
      if (team === null) return;
      this.open.set(deal, soFar);
      soFar.seatsScored++;
      soFar.halfWins.set(team, (soFar.halfWins.get(team) ?? 0) + halfWinsOf(ranks, index));
    });
    if (soFar.seatsScored < this.teams * seating.length) return undefined;
    this.open.delete(deal);
    return { seats: seating.length, halfWins: soFar.halfWins };
  }
}

interface Stratum {
  seats: number;
  deals: number;
  sum: number;
  sumOfSquares: number;
}

/** What one player can get from a deal, in which it takes each seat once. */
export const mostHalfWins = (seats: number): number => 2 * seats * (seats - 1);

/** One figure from each deal, such as a team's half-wins or two teams' difference, as a share of the most possible. */
export class DealSample {
  private readonly bySize = new Map<number, Stratum>();

  constructor(strata: readonly Stratum[] = []) {
    for (const stratum of strata) this.bySize.set(stratum.seats, stratum);
  }

  add(seats: number, halfWins: number): void {
    const stratum = this.bySize.get(seats) ?? { seats, deals: 0, sum: 0, sumOfSquares: 0 };
    stratum.deals++;
    stratum.sum += halfWins;
    stratum.sumOfSquares += halfWins ** 2;
    this.bySize.set(seats, stratum);
  }

  /** A team plays one game for each seat of a deal. */
  get games(): number {
    return sum(this.strata.map(({ seats, deals }) => seats * deals));
  }

  /** One fraction over a common denominator, so that equal means give the very same number. */
  mean(): number {
    const { strata } = this;
    const common = strata.reduce(
      (multiple, { seats }) => leastCommonMultiple(multiple, BigInt(mostHalfWins(seats))),
      1n,
    );
    const numerator = strata.reduce(
      (total, s) => total + (BigInt(s.sum) * common) / BigInt(mostHalfWins(s.seats)),
      0n,
    );
    const denominator = common * BigInt(sum(strata.map(({ deals }) => deals)));
    const divisor = greatestCommonDivisor(numerator < 0n ? -numerator : numerator, denominator);
    return Number(numerator / divisor) / Number(denominator / divisor);
  }

  meansByTableSize(): { seats: number; deals: number; mean: number }[] {
    return this.strata.map(({ seats, deals, sum: total }) => ({
      seats,
      deals,
      mean: total / deals / mostHalfWins(seats),
    }));
  }

  /** The mean, as a score from 0 to 1 with its 95% interval. */
  score(quantile: Quantile): Score {
    const [score, margin] = [this.mean(), this.margin(quantile)];
    return { score, low: Math.max(0, score - margin), high: Math.min(1, score + margin), games: this.games };
  }

  /**
   * Half the width of a 95% Student's t interval; infinite for one deal. Table sizes take turns and are not drawn,
   * so the spread is measured within each size, once each has had two deals.
   */
  margin(quantile = fullQuantile): number {
    const { strata } = this;
    const deals = sum(strata.map((stratum) => stratum.deals));
    if (deals < 2) return Infinity;
    const mean = this.mean();
    const isStratified = strata.every((stratum) => stratum.deals >= 2);
    const spreads = strata.map(({ seats, deals: count, sum: total, sumOfSquares }) => {
      const scale = mostHalfWins(seats);
      const within = Math.max(0, sumOfSquares - total ** 2 / count) / scale ** 2;
      if (isStratified) return (within * count) / (count - 1);
      return ((within + count * (total / count / scale - mean) ** 2) * deals) / (deals - 1);
    });
    const degreesOfFreedom = deals - (isStratified ? strata.length : 1);
    return (quantile(degreesOfFreedom) * Math.sqrt(sum(spreads))) / deals;
  }

  private get strata(): Stratum[] {
    return [...this.bySize.values()].sort((a, b) => a.seats - b.seats);
  }
}

/** All teams' half-wins in each deal. It keeps their products too, so that any two can be compared afterwards. */
export class PairedSamples {
  deals = 0;
  private readonly bySize = new Map<number, { deals: number; sums: Float64Array; products: Float64Array }>();

  constructor(private readonly teams: number) {}

  add(seats: number, halfWins: readonly number[]): void {
    const { teams } = this;
    const totals = this.bySize.get(seats) ?? {
      deals: 0,
      sums: new Float64Array(teams),
      products: new Float64Array(teams ** 2),
    };
    this.bySize.set(seats, totals);
    this.deals++;
    totals.deals++;
    const { sums, products } = totals;
    halfWins.forEach((own, a) => {
      sums[a] = (sums[a] ?? 0) + own;
      halfWins.forEach(
        (other, b) => (products[a * teams + b] = (products[a * teams + b] ?? 0) + own * other),
      );
    });
  }

  of(team: number): DealSample {
    return this.sample((sums, product) => ({ sum: at(sums, team), sumOfSquares: product(team, team) }));
  }

  difference(a: number, b: number): DealSample {
    return this.sample((sums, product) => ({
      sum: at(sums, a) - at(sums, b),
      sumOfSquares: product(a, a) - 2 * product(a, b) + product(b, b),
    }));
  }

  private sample(
    totalsOf: (
      sums: Float64Array,
      product: (a: number, b: number) => number,
    ) => Omit<Stratum, "seats" | "deals">,
  ): DealSample {
    const strata = [...this.bySize].map(([seats, { deals, sums, products }]) => ({
      seats,
      deals,
      ...totalsOf(sums, (a, b) => at(products, a * this.teams + b)),
    }));
    return new DealSample(strata);
  }
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

function leastCommonMultiple(a: bigint, b: bigint): bigint {
  return (a / greatestCommonDivisor(a, b)) * b;
}
