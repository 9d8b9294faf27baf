import { sum } from "../base/lists.js";

/** Adds up the time that some work has had on the cores, which leaves out its waiting for them. */
export class TurnTimer {
  private endedMs = 0;
  private readonly underway = new Set<{ began: number }>();

  get usedMs(): number {
    const now = performance.now();
    return this.endedMs + sum([...this.underway].map(({ began }) => now - began));
  }

  async time<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = { began: performance.now() };
    this.underway.add(turn);
    try {
      return await work();
    } finally {
      this.underway.delete(turn);
      this.endedMs += performance.now() - turn.began;
    }
  }
}
