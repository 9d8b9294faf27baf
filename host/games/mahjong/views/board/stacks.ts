import { times } from "../../../../base/lists.js";
import type { Position } from "../position.js";

const TILES = 136;
export const DEAD_TILES = 14;
export const STACKS = TILES / 2;

export interface Stack {
  height: number;
  isDead: boolean;
}

/** From the break. Draws shorten the front of the wall, and loose tiles its end. */
export function stacksOf({ liveTiles, looseTilesDrawn }: Position): Stack[] {
  const end = TILES - looseTilesDrawn;
  const front = end - DEAD_TILES - liveTiles;
  return times(STACKS, (stack) => ({
    height: Math.max(0, Math.min(end, 2 * stack + 2) - Math.max(front, 2 * stack)),
    isDead: 2 * stack >= end - DEAD_TILES,
  }));
}
