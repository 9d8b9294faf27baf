import { at, times } from "../../../base/lists.js";
import { bullsIn, topOf } from "../stacks.js";
import type { Card, Constants, Stack } from "../types.js";

/** All that matters about a stack. */
interface Pile {
  top: number;
  height: number;
  bulls: number;
}

/** The rest of a round, imagined. Opponents play their cards in any order, and so does the player after this turn. */
export class Playout {
  private readonly piles: Pile[];
  private readonly order: Card[];
  private readonly typicalBulls: number;
  /** For each turn, the opponents' faces in rising order. */
  private turns: number[][] = [];

  constructor(
    private readonly constants: Constants,
    hand: readonly Card[],
    stacks: readonly Stack[],
    private readonly unseen: number[],
    private readonly opponents: number,
  ) {
    this.piles = stacks.map((stack) => ({ top: topOf(stack), height: stack.length, bulls: bullsIn(stack) }));
    this.order = [...hand];
    const known = [...hand, ...stacks.flat()];
    this.typicalBulls = bullsIn(known) / known.length;
  }

  dealUnseenCards(): void {
    const { unseen, order, opponents } = this;
    shuffleFront(unseen, order.length * opponents);
    shuffleFront(order, order.length);
    this.turns = times(order.length, (turn) =>
      unseen.slice(turn * opponents, (turn + 1) * opponents).sort((a, b) => a - b),
    );
  }

  /** The bulls that the player takes in the rest of the round, if it plays this card now. */
  bullsAfter(first: Card): number {
    const piles = this.piles.map(({ top, height, bulls }) => ({ top, height, bulls }));
    let taken = 0;
    this.turns.forEach((faces, turn) => {
      // The first card only changes places with another, so that every card is tried in much the same round.
      const planned = at(this.order, turn);
      const own = turn === 0 ? first : planned === first ? at(this.order, 0) : planned;
      for (const face of faces) if (face < own.face) this.place(piles, face, this.typicalBulls);
      taken += this.place(piles, own.face, own.bulls);
      for (const face of faces) if (face > own.face) this.place(piles, face, this.typicalBulls);
    });
    return taken;
  }

  /** Returns the bulls that the card takes. */
  private place(piles: readonly Pile[], face: number, bulls: number): number {
    let below: Pile | undefined;
    for (const pile of piles) if (pile.top < face && pile.top > (below?.top ?? 0)) below = pile;
    const pile = below ?? piles.reduce((cheapest, next) => (next.bulls < cheapest.bulls ? next : cheapest));
    const takes = !below || pile.height >= this.constants.MaxStackHeight;
    const taken = takes ? pile.bulls : 0;
    pile.top = face;
    pile.height = takes ? 1 : pile.height + 1;
    pile.bulls += bulls - taken;
    return taken;
  }
}

function shuffleFront(items: unknown[], count: number): void {
  for (let place = 0; place < Math.min(count, items.length); place++) {
    const other = place + Math.floor(Math.random() * (items.length - place));
    [items[place], items[other]] = [items[other], items[place]];
  }
}
