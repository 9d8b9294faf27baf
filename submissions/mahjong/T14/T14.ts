// Team 14 keeps its hand concealed, and claims only to win. Once it is fishing it changes nothing, which also
// keeps a standing hand.
import type { Player, Tile } from "MahjongParam";

let me = 0;
let amFishing = false;

/** How many of our tiles could share a set with this one. Neighbours count twice. */
function friends(tile: Tile, tiles: Tile[]): number {
  let count = 0;
  for (const other of tiles) {
    const gap = other === tile ? 0 : Math.abs(Number(other[0]) - Number(tile[0]));
    if (other[1] === tile[1] && gap <= 2) count += gap === 2 ? 1 : 2;
  }
  return count;
}

export const StartHand: Player["StartHand"] = ({ seat }) => {
  me = seat;
  amFishing = false;
};

export const Inform: Player["Inform"] = (event) => {
  if (event.kind === "fishing" && event.seat === me) amFishing = event.isFishing;
};

export const TakeTurn: Player["TakeTurn"] = ({ tiles, drawn }) => {
  if (amFishing && drawn) return { kind: "discard", tile: drawn };
  const counts = tiles.map((tile) => friends(tile, tiles));
  return { kind: "discard", tile: tiles[counts.lastIndexOf(Math.min(...counts))] };
};

export const ClaimTile: Player["ClaimTile"] = ({ claims }) =>
  claims.find(({ kind }) => kind === "mahjong") ?? { kind: "pass" };

export const EndHand: Player["EndHand"] = () => {};
