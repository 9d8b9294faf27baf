import { rewardFor } from "../reward.js";
import type { Card, Constants, Player, Rewards, Values } from "../types.js";

export interface Move {
  card: Card;
  value: number;
}

/** What a careful player can know at its turn. */
export interface Knowledge {
  seats: number;
  hand: Card[];
  total: number;
  values: Map<string, Values>;
  suits: number;
  /** For each symbol, how many of its cards this player has seen, in its hand or on the table. */
  seen: Map<string, number>;
  /** How many players move after this one in a round. */
  movingLater: number;
  rewardFor(total: number): number;
}

/** Keeps the books for a strategy, which has only to choose among the legal moves. */
export function housePlayer(constants: Constants, choose: (moves: Move[], known: Knowledge) => Move): Player {
  let me = 0;
  let rewards: Rewards = [0, 0, 0];
  const known: Knowledge = {
    seats: 0,
    hand: [],
    total: 0,
    values: new Map(),
    suits: 0,
    seen: new Map(),
    movingLater: 0,
    rewardFor: (total) => rewardFor(total, rewards, constants),
  };
  const see = (symbol: string, value: number): void => {
    known.seen.set(symbol, (known.seen.get(symbol) ?? 0) + 1);
    known.total += value;
  };

  return {
    InitGame(seats, seat) {
      me = seat;
      known.seats = seats;
      known.movingLater = seats - seat;
    },
    InitScoreValues: (symbol, first, second) => void known.values.set(symbol, [first, second]),
    InitSuitColor: () => void (known.suits += 1),
    InitRewardPoints: (...announced) => void (rewards = announced),
    DealToPlayer(symbol, suit) {
      known.hand.push({ symbol, suit });
      see(symbol, 0);
    },
    DealToTable: (symbol, _suit, value) => see(symbol, value),
    InformPlay(mover, symbol, _suit, value) {
      if (mover !== me) see(symbol, value);
    },
    PlayCard() {
      const moves = known.hand.flatMap((card) =>
        (known.values.get(card.symbol) ?? []).map((value) => ({ card, value })),
      );
      const { card, value } = choose(moves, known);
      known.hand.splice(known.hand.indexOf(card), 1);
      known.total += value;
      const Reward = known.rewardFor(known.total);
      return {
        CardSymbol: card.symbol,
        CardSuit: card.suit,
        ScoreValue: value,
        TableScore: known.total,
        Reward,
      };
    },
  };
}

/** The first of the moves with the highest merit. */
export function bestOf(moves: Move[], meritOf: (move: Move) => number): Move {
  const rated = moves.map((move) => ({ move, merit: meritOf(move) }));
  return rated.reduce((best, next) => (next.merit > best.merit ? next : best)).move;
}
