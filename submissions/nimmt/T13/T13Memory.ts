import { type Card, HighestFace, type Stack } from "NimmtParam";

export class Memory {
  /** A guess, which can only be too low: the most new cards that one turn has shown. */
  opponents = 1;
  private seen = new Set<number>();
  private turns = 0;

  startRound(hand: Card[]): void {
    this.seen = new Set(hand.map((card) => card.face));
    this.turns = 0;
  }

  look(stacks: Stack[]): void {
    const before = this.seen.size;
    for (const card of stacks.flat()) this.seen.add(card.face);
    if (this.turns++ > 0) this.opponents = Math.max(this.opponents, this.seen.size - before);
  }

  /** The chance that an opponent's card lies between these faces. */
  chanceBetween(low: number, high: number): number {
    let unseen = 0;
    for (let face = low + 1; face < high; face++) if (!this.seen.has(face)) unseen++;
    return unseen / Math.max(1, HighestFace - this.seen.size);
  }
}
