import { reward } from "./T14Rewards";

/** Knows which cards have not been seen yet. */
export class Counter {
  readonly values = new Map<string, number[]>();
  suits = 0;
  private readonly seen = new Map<string, number>();

  see(symbol: string): void {
    this.seen.set(symbol, (this.seen.get(symbol) ?? 0) + 1);
  }

  /** The mean of the best reward in a hand of `size` cards, drawn from the unseen ones. */
  expectedBestReward(total: number, size: number): number {
    const offers = [...this.values]
      .map(([symbol, values]) => ({
        count: this.suits - (this.seen.get(symbol) ?? 0),
        reward: Math.max(...values.map((value) => reward(total + value))),
      }))
      .sort((a, b) => b.reward - a.reward);

    let unseen = offers.reduce((sum, { count }) => sum + count, 0);
    let chanceOfNoBetter = 1;
    let expected = 0;
    for (const offer of offers) {
      for (let copy = 0; copy < offer.count; copy++, unseen--) {
        const chanceHeld = Math.min(1, size / unseen);
        expected += chanceOfNoBetter * chanceHeld * offer.reward;
        chanceOfNoBetter *= 1 - chanceHeld;
      }
    }
    return expected;
  }
}
