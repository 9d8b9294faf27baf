import { at, times } from "../../../base/lists.js";
import { MAX_VALUE } from "../limits.js";
import type { Values } from "../types.js";
import type { Knowledge, Move } from "./house-player.js";

/** Looking further adds more noise than knowledge. */
const MIN_TURNS = 6;

/** Imagined continuations of a game, in which everybody takes the highest reward on offer. */
export class Playouts {
  /** The turns in one playout, the player's own move included. */
  readonly length: number;
  private readonly unseen: Values[];
  /** From this player on, in turn order. */
  private hands: Values[][] = [];
  /** By total, from `lowestTotal`. */
  private readonly rewards: number[];
  private readonly lowestTotal: number;

  constructor(private readonly known: Knowledge) {
    const { seats, hand, movingLater, values, suits, seen, total } = known;
    const turnsLeft = (hand.length - 1) * seats + 1 + movingLater;
    this.length = Math.min(turnsLeft, seats * Math.max(2, Math.ceil(MIN_TURNS / seats)));
    this.unseen = [...values].flatMap(([symbol, pair]) => times(suits - (seen.get(symbol) ?? 0), () => pair));
    this.lowestTotal = total - this.length * MAX_VALUE;
    this.rewards = times(2 * this.length * MAX_VALUE + 1, (index) =>
      known.rewardFor(this.lowestTotal + index),
    );
  }

  dealUnseenCards(): void {
    const { seats, hand, movingLater, values } = this.known;
    const stock = [...this.unseen];
    const draw = (): Values[] => stock.splice(Math.floor(Math.random() * stock.length), 1);
    this.hands = times(seats, (position) =>
      position === 0
        ? hand.map(({ symbol }) => values.get(symbol) ?? [0, 0])
        : times(position <= movingLater ? hand.length : hand.length - 1, draw).flat(),
    );
  }

  /** The player's rewards, less the mean of the others'. */
  marginAfter({ card, value }: Move): number {
    const { seats } = this.known;
    const hands = this.hands.map((hand) => hand.slice());
    removeAt(at(hands, 0), this.known.hand.indexOf(card));
    let total = this.known.total + value - this.lowestTotal;
    let margin = this.rewards[total] ?? 0;

    for (let turn = 1; turn < this.length; turn++) {
      total += this.takeBest(at(hands, turn % seats), total);
      const reward = this.rewards[total] ?? 0;
      margin += turn % seats === 0 ? reward : -reward / (seats - 1);
    }
    return margin;
  }

  private takeBest(hand: Values[], total: number): number {
    let bestIndex = 0;
    let bestValue = 0;
    let bestReward = -Infinity;
    for (let index = 0; index < hand.length; index++) {
      for (let choice = 0; choice < 2; choice++) {
        const value = hand[index]?.[choice] ?? 0;
        const reward = this.rewards[total + value] ?? 0;
        if (reward <= bestReward) continue;
        bestIndex = index;
        bestValue = value;
        bestReward = reward;
      }
    }
    removeAt(hand, bestIndex);
    return bestValue;
  }
}

function removeAt(hand: Values[], index: number): void {
  const last = hand.pop();
  if (last && index < hand.length) hand[index] = last;
}
