// Team 11 plays its cards from the lowest up, and takes the shortest stack.
import type { Card, Stack } from "NimmtParam";

let cards: Card[] = [];
let played = 0;

export function StartRound(Hand: Card[]): void {
  cards = Hand.sort((a, b) => a.face - b.face);
  played = 0;
}

export function TakeTurn(): Card {
  return cards[played++];
}

export function ChooseStack(Stacks: Stack[]): Stack {
  return Stacks.sort((a, b) => a.length - b.length)[0];
}
