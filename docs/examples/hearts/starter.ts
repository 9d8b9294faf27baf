// A legal player with no plan. Export these five routines and nothing else.
import type { Card } from "./HeartsParam.js";

export function Start(seat: number): void {
  console.log(`I am seat ${seat}.`);
}

export function Pass(hand: Card[]): Card[] {
  return hand.slice(0, 3);
}

export function Receive(cards: Card[]): void {
  console.log(`I get ${cards.join(" ")}.`);
}

export function Play(_hand: Card[], _trick: Card[], legal: Card[]): Card {
  return legal[0];
}

export function Taken(trick: Card[], _leader: number, taker: number): void {
  console.log(`Seat ${taker} takes ${trick.join(" ")}.`);
}
