import type { Card, Trait } from "EvolutionParam";

/** Hands out each card's index once. */
export class Hand {
  private readonly left: (Card & { index: number })[];

  constructor(cards: Card[]) {
    this.left = cards.map((card, index) => ({ ...card, index })).sort((a, b) => a.food - b.food);
  }

  take(trait: Trait): number | undefined {
    const place = this.left.findIndex((card) => card.trait === trait);
    return place < 0 ? undefined : this.takeAt(place);
  }

  takeRichest(): number {
    return this.takeAt(this.left.length - 1);
  }

  takePoorest(): number {
    return this.takeAt(0);
  }

  private takeAt(place: number): number {
    return this.left.splice(place, 1)[0].index;
  }
}
