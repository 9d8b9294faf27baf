import { readTiles, showTiles } from "../../../../host/games/mahjong/notation.js";
import { without } from "../../../../host/games/mahjong/tiles.js";
import { wallOf } from "./table.js";

/** Three hands that wait for 3C, and East with one to discard. */
export const WAITING = {
  south: "1B 2B 3B 4B 5B 6B 7B 8B 9B 1C 2C RD RD",
  west: "1D 2D 3D 4D 5D 6D 7D 8D 9D 2C 4C GD GD",
  north: "1D 2D 3D 4D 5D 6D 7D 8D 9D 4C 5C WD WD",
};
export const EAST_3C = "3C 1B 4B 7B 9B 2D 5D 8D EW SW WW NW RD GD";
/** South can chow 3C, and North can pung it or make a kong. */
export const CONTESTED = {
  east: EAST_3C,
  south: "1C 2C 4C 5C 2B 5B 8B 1D 9D EW SW WW NW",
  north: "3C 3C 3C 1B 4B 7B 1D 4D 7D EW SW WW NW",
  draws: "9C 9C 9C",
  loose: "8C",
};
/** South pungs East's 3C, and holds the fourth. */
export const ADDING = { east: EAST_3C, south: "3C 3C 3C 2B 5B 8B 1D 4D 7D EW SW WW NW", loose: "8C" };
export const ADDS = ["1 discard 3C", "2 pung 3C", "2 kong 3C"];
export const DEALT_COMPLETE = { east: "1C 2C 3C 4C 5C 6C 7C 8C 9C RD RD RD WD WD" };

/** Puts these at the end of the live wall, and their other copies out of reach. */
export function endingIn(last: string, layout) {
  const { tiles } = wallOf(layout);
  const rest = without(tiles.slice(53), ...readTiles(last));
  const others = rest.filter((tile) => !last.includes(tile));
  return { ...layout, draws: `${showTiles(others.slice(0, 69 - readTiles(last).length))} ${last}` };
}

export const reasonsOf = ({ results: [{ win }] }) =>
  [...win.limitHands, ...win.doubles.map(({ reason }) => reason)].join();
