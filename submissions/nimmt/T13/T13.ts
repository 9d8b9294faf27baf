// Team 13 counts cards, and plays the one with the fewest bulls to expect.
import type { Card, Stack } from "NimmtParam";
import { Memory } from "./T13Memory";
import { cheapest, expectedBulls } from "./T13Odds";

const memory = new Memory();
let hand: Card[] = [];

export function StartRound(Hand: Card[]): void {
  hand = Hand;
  memory.startRound(Hand);
}

export function TakeTurn(Stacks: Stack[]): Card {
  memory.look(Stacks);
  const risks = hand.map((card) => expectedBulls(card, Stacks, memory));
  return hand.splice(risks.indexOf(Math.min(...risks)), 1)[0];
}

export const ChooseStack = cheapest;
