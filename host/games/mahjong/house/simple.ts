import { sum } from "../../../base/lists.js";
import { isHonour, numberOf, suitOf } from "../tiles.js";
import type { Player, Tile } from "../types.js";
import { FORGETFUL } from "./forgetful.js";

/** 3 for the same tile, 2 for a neighbour in its suit, and 1 for the next but one. */
function closeness(tile: Tile, other: Tile): number {
  if (isHonour(tile) || suitOf(tile) !== suitOf(other)) return tile === other ? 3 : 0;
  return Math.max(0, 3 - Math.abs(numberOf(tile) - numberOf(other)));
}

function loneliest(tiles: readonly Tile[]): Tile {
  const company = (tile: Tile): number => sum(tiles.map((other) => closeness(tile, other)));
  return tiles.reduce((worst, tile) => (company(tile) <= company(worst) ? tile : worst));
}

/** Takes every win, kong and pung but no chow, and discards the tile with the least company. */
export default function simple(): Player {
  return {
    ...FORGETFUL,
    TakeTurn: ({ tiles, kongs: [kong] }) =>
      kong ? { kind: "kong", tile: kong } : { kind: "discard", tile: loneliest(tiles) },
    ClaimTile: ({ claims }) => claims.find(({ kind }) => kind !== "chow") ?? { kind: "pass" },
  };
}
