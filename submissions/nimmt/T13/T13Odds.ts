import { type Card, MaxStackHeight, type Stack } from "NimmtParam";
import type { Memory } from "./T13Memory";

const TYPICAL_BULLS = 4.5;

const top = (stack: Stack): number => stack[stack.length - 1].face;
const bulls = (stack: Stack): number => stack.reduce((total, card) => total + card.bulls, 0);

export function cheapest(stacks: Stack[]): Stack {
  return stacks.reduce((best, stack) => (bulls(stack) < bulls(best) ? stack : best));
}

/** The binomial chance of exactly so many hits. */
function exactly(hits: number, tries: number, chance: number): number {
  if (hits > tries) return 0;
  let ways = 1;
  for (let hit = 1; hit <= hits; hit++) ways *= (tries - hit + 1) / hit;
  return ways * chance ** hits * (1 - chance) ** (tries - hits);
}

export function expectedBulls(card: Card, stacks: Stack[], memory: Memory): number {
  const below = stacks.filter((stack) => top(stack) < card.face).sort((a, b) => top(b) - top(a));
  if (below.length === 0) {
    return exactly(0, memory.opponents, memory.chanceBetween(0, card.face)) * bulls(cheapest(stacks));
  }
  // We take the stack if just enough cards slip in to fill it.
  const room = MaxStackHeight - below[0].length;
  const chance = exactly(room, memory.opponents, memory.chanceBetween(top(below[0]), card.face));
  return chance * (bulls(below[0]) + room * TYPICAL_BULLS);
}
