import { isTile } from "./tiles.js";
import type { Claim, Group, Holding, Move, Tile } from "./types.js";

export const showTiles = (tiles: readonly Tile[]): string => tiles.join(" ");

/** Square brackets mean exposed, and round ones concealed. */
export const showGroup = ({ tiles, isConcealed }: Group): string =>
  isConcealed ? `(${showTiles(tiles)})` : `[${showTiles(tiles)}]`;

export const showHolding = ({ tiles, sets }: Holding): string => [...tiles, ...sets.map(showGroup)].join(" ");

export const showMove = ({ kind, tile }: Move): string => `${kind} ${tile}`;

export const showClaim = (claim: Claim): string =>
  claim.kind === "chow" ? `chow from ${claim.lowest}` : claim.kind;

/** The opposite of `showTiles`. */
export function readTiles(text: string): Tile[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (!isTile(word)) throw new RangeError(`"${word}" is no tile`);
    return word;
  });
}
