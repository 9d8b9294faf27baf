import type { Card, Stack } from "./types.js";

export const bullsIn = (cards: readonly Card[]): number => cards.reduce((sum, { bulls }) => sum + bulls, 0);

export const topOf = (stack: Stack): number => stack[stack.length - 1]?.face ?? 0;

/** The place of the stack whose top is the nearest below this face, or -1 if every top is above it. */
export function stackBelow(stacks: readonly Stack[], face: number): number {
  let [nearest, nearestTop] = [-1, 0];
  stacks.forEach((stack, place) => {
    const top = topOf(stack);
    if (top < face && top > nearestTop) [nearest, nearestTop] = [place, top];
  });
  return nearest;
}

/** The first of those with the fewest bulls. */
export function cheapestStack(stacks: readonly Stack[]): Stack {
  return stacks.reduce((cheapest, stack) => (bullsIn(stack) < bullsIn(cheapest) ? stack : cheapest));
}

export function highestCard(hand: readonly Card[]): Card {
  return hand.reduce((highest, card) => (card.face > highest.face ? card : highest));
}

export const showCard = ({ face, bulls }: Card): string => `${face}(${bulls})`;

export const showCards = (cards: readonly Card[]): string => cards.map(showCard).join(" ");

export const showStacks = (stacks: readonly Stack[]): string =>
  stacks.map((stack) => `[${showCards(stack)}]`).join(" ");
