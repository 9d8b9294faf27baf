// A legal player with no plan: it bids its cards from the lowest up. Start with Bid.
// Export the three routines and nothing else. Each game loads this module anew.
import { HandSize } from "./AuctionParam.js";

export function Start(seats: number, seat: number, prizes: number[]): void {
  console.log(`I am seat ${seat} of ${seats}. The ${HandSize} prizes are ${prizes.join(", ")}.`);
}

export function Bid(prize: number, hand: number[]): number {
  return Math.min(...hand);
}

export function Sold(prize: number, bids: number[], winner: number): void {
  console.log(`Seat ${winner} takes ${prize}, with the bids ${bids.join(", ")}.`);
}
