// Whether tiles are sets and a pair. This is asked after every move, so it works on counts and never searches.
import { KINDS, SUITS } from "../tiles.js";

/** How many there are of each kind of tile, by its place in `KINDS`. */
export type Counts = readonly number[];

/** The places from `start` up to `end`. No set has tiles of two families. */
interface Family {
  start: number;
  end: number;
}

const NO_PAIR = -1;

/** Each suit, and each honour alone. */
const FAMILIES: readonly Family[] = [
  ...SUITS.map((_, suit) => ({ start: 9 * suit, end: 9 * suit + 9 })),
  ...KINDS.map((_, place) => ({ start: place, end: place + 1 })).slice(9 * SUITS.length),
];

export function isSetsAndPair(counts: Counts): boolean {
  let withPair: Family | undefined;
  for (const family of FAMILIES) {
    const spare = sizeOf(family, counts) % 3;
    if (spare === 2 && !withPair) withPair = family;
    else if (spare !== 0 || !isSets(family, counts, NO_PAIR)) return false;
  }
  if (!withPair) return false;
  for (let pair = withPair.start; pair < withPair.end; pair++) {
    if (isSets(withPair, counts, pair)) return true;
  }
  return false;
}

function sizeOf({ start, end }: Family, counts: Counts): number {
  let size = 0;
  for (let place = start; place < end; place++) size += counts[place] ?? 0;
  return size;
}

/**
 * Whether the family is all sets, once a pair is taken from the place `pair`.
 * Three equal chows are also three pungs, so only the tiles that a pung leaves over need begin chows.
 */
function isSets({ start, end }: Family, counts: Counts, pair: number): boolean {
  let chowsNeedingOne = 0;
  let chowsNeedingTwo = 0;
  for (let place = start; place < end; place++) {
    const free = (counts[place] ?? 0) - (place === pair ? 2 : 0) - chowsNeedingOne - chowsNeedingTwo;
    if (free < 0) return false;
    chowsNeedingOne = chowsNeedingTwo;
    chowsNeedingTwo = free % 3;
  }
  return chowsNeedingOne + chowsNeedingTwo === 0;
}
