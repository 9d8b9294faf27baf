// Team 15 has a mistake on purpose, which `qualify` catches: it thinks that some stack always has under 30 bulls.
// In most games one does.
import type { Card, Stack } from "NimmtParam";

let hand: Card[] = [];

export function StartRound(Hand: Card[]): void {
  hand = Hand.sort((a, b) => a.face - b.face);
}

export function TakeTurn(): Card {
  return hand.splice(-1)[0];
}

export function ChooseStack(Stacks: Stack[]): Stack {
  let best = -1;
  let fewest = 30;
  for (let index = 0; index < Stacks.length; index++) {
    const bulls = Stacks[index].reduce((total, card) => total + card.bulls, 0);
    if (bulls < fewest) [best, fewest] = [index, bulls];
  }
  return Stacks[best];
}
