/** A rank of 23456789TJQKA, and a suit of CDHS. "QS" is the queen of spades. */
export type Card = string;

/** Seats count from 1, and lists by seat begin with seat 1. */
export interface Player {
  Start(seat: number): void;
  /** Return three cards of your hand, for the seat `to`. All seats pass at once. */
  Pass(hand: Card[], to: number): Card[];
  /** The cards that you have been passed. */
  Receive(cards: Card[]): void;
  /** Return one of `legal`. `trick` is what has been played to it so far, the lead first. */
  Play(hand: Card[], trick: Card[], legal: Card[]): Card;
  /** A finished trick, the lead first. */
  Taken(trick: Card[], leader: number, taker: number): void;
}
