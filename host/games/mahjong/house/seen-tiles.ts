import { COPIES, countsOf, without } from "../tiles.js";
import type { TableEvent, Tile } from "../types.js";

/** The tiles that an event turns face up. A claimed tile was seen already, as a discard. */
export function tilesShownBy(event: TableEvent): Tile[] {
  switch (event.kind) {
    case "discard":
      return [event.tile];
    case "claim":
      return without(event.set.tiles, event.tile);
    case "kong":
      return Array<Tile>(event.isAdded ? 1 : COPIES).fill(event.tile);
    default:
      return [];
  }
}

/** How many of each kind, by its place, may still be in the wall or in other hands. */
export function unseenCounts(faceUp: readonly Tile[], concealed: readonly Tile[]): number[] {
  return countsOf([...faceUp, ...concealed]).map((seen) => COPIES - seen);
}
