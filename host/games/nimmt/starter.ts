// A 6 Nimmt! player that plays legally and with little plan. Start with riskOf.
//
// Each game loads this module anew, but a game has several rounds.
// Export the three routines and nothing else. Helpers may go into files whose names begin with your team's.
import { type Card, MaxStackHeight, type Stack } from "./NimmtParam.js";

let hand: Card[] = [];

/** The bulls that this card would take if nobody else played. */
function riskOf(card: Card, stacks: Stack[]): number {
  const below = stacks.filter((stack) => topOf(stack) < card.face);
  if (below.length === 0) return bullsIn(ChooseStack(stacks));
  const target = least(below, (stack) => card.face - topOf(stack));
  return target.length < MaxStackHeight ? 0 : bullsIn(target);
}

function topOf(stack: Stack): number {
  return stack.at(-1)?.face ?? 0;
}

function bullsIn(stack: Stack): number {
  return stack.reduce((sum, card) => sum + card.bulls, 0);
}

function least<Item>(items: Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

export function StartRound(Hand: Card[]): void {
  hand = Hand;
  console.log(`I hold ${hand.map((card) => card.face).join(" ")}.`);
}

export function TakeTurn(Stacks: Stack[]): Card {
  const chosen = least(hand, (card) => riskOf(card, Stacks));
  hand = hand.filter((card) => card !== chosen);
  return chosen;
}

export function ChooseStack(Stacks: Stack[]): Stack {
  return least(Stacks, bullsIn);
}
