/** The cards in a hand, and so the rounds in a game. */
export const HandSize = 6;

/** What a player exports. Seats count from 1, and lists by seat begin with seat 1. */
export interface Player {
  /** The game begins. These are all the prizes, in the order in which they will come. */
  Start(seats: number, seat: number, prizes: number[]): void;
  /** Return a card from your hand. All seats choose at once. */
  Bid(prize: number, hand: number[]): number;
  /** Every seat's bid, and the seat that takes the prize. */
  Sold(prize: number, bids: number[], winner: number): void;
}
