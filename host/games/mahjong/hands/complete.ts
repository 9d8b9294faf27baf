import { COPIES, countsOf, KINDS } from "../tiles.js";
import type { DeclaredSet, Tile } from "../types.js";
import { type Counts, isSetsAndPair } from "./ordinary.js";
import { specialHandOf } from "./special.js";

const COMPLETE_SIZE = 14;

/** A kong counts as three, since its loose tile makes up for the fourth. */
const sizeOf = (concealed: readonly Tile[], sets: readonly DeclaredSet[]): number =>
  concealed.length + 3 * sets.length;

const isWinning = (counts: Counts): boolean => isSetsAndPair(counts) || specialHandOf(counts) !== undefined;

/** Four sets and a pair, or a special hand. `concealed` includes the last tile. */
export function isComplete(concealed: readonly Tile[], sets: readonly DeclaredSet[]): boolean {
  return sizeOf(concealed, sets) === COMPLETE_SIZE && isWinning(countsOf(concealed));
}

/** The kinds of tile that would complete the hand, in order, but for any of which it has all four. */
export function waitsOf(concealed: readonly Tile[], sets: readonly DeclaredSet[]): Tile[] {
  if (sizeOf(concealed, sets) !== COMPLETE_SIZE - 1) return [];
  const counts = countsOf(concealed);
  return KINDS.filter((tile, place) => {
    const held = counts[place] ?? 0;
    counts[place] = held + 1;
    const completes = isWinning(counts);
    counts[place] = held;
    return completes && held + copiesIn(sets, tile) < COPIES;
  });
}

function copiesIn(sets: readonly DeclaredSet[], tile: Tile): number {
  return sets.flatMap((set) => set.tiles).filter((declared) => declared === tile).length;
}
