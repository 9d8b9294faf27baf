// A confidence sequence by betting (Waudby-Smith and Ramdas, 2024): an interval that holds at every look at once.
//
// To test "the true difference is d", imagine betting on each deal at odds that are fair if it is. By Ville's
// inequality, a fair bettor's wealth ever grows 50-fold with a chance of at most 1 in 50. So d is ruled out once
// the bets on "more", or those on "less", have done that. Nothing is assumed about how the differences are spread.
import { sum } from "../../base/lists.js";

/** Both sides together then err at most 4 times in 100, which leaves room under the 5 that are promised. */
const DECISIVE_WEALTH = 50;

/** Bold bets decide a large difference soon, and cautious ones a small one at all, so the money is split. */
const BETTORS = [
  { stake: 0.9, money: 0.5 },
  { stake: 0.4, money: 0.3 },
  { stake: 0.15, money: 0.15 },
  { stake: 0.05, money: 0.05 },
];

const HALVINGS = 30;
/** Versions of V8 differ in the last digits of a logarithm. */
const DECIMALS = 6;

/** What the deals so far say about the mean of a difference that lies between -1 and 1. */
export class Evidence {
  /** How many deals had each difference. */
  private readonly counts = new Map<number, number>();
  private pending: number[] = [];

  /**
   * Table sizes take turns, and the mean may differ between them, so only whole cycles are bet on. Over a cycle a
   * fair bet still cannot gain on average, since a product is at most that of equal factors with the same sum.
   */
  constructor(private readonly cycleLength: number) {}

  add(difference: number): void {
    if (this.pending.push(difference) < this.cycleLength) return;
    for (const value of this.pending) this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.pending = [];
  }

  /** 1 or -1 once the difference is shown to be above or below 0, and until then 0. */
  get sign(): number {
    return [1, -1].find((sign) => this.rulesOut(0, sign)) ?? 0;
  }

  /** At 95%, however often it is read. */
  interval(): { low: number; high: number } {
    return { low: this.bound(1), high: 0 - this.bound(-1) };
  }

  /** The lower end for the differences times `sign`. */
  private bound(sign: number): number {
    let [excluded, possible] = [-1, 1];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (excluded + possible) / 2;
      if (this.rulesOut(middle, sign)) excluded = middle;
      else possible = middle;
    }
    return Number(excluded.toFixed(DECIMALS));
  }

  /** Whether the differences times `sign` are shown to have a mean above this one. */
  private rulesOut(mean: number, sign: number): boolean {
    const wealths = BETTORS.map(({ stake, money }) => {
      let growth = 0;
      for (const [value, count] of this.counts)
        growth += count * Math.log1p((stake * (sign * value - mean)) / (1 + mean));
      return money * Math.exp(growth);
    });
    return sum(wealths) >= DECISIVE_WEALTH;
  }
}
