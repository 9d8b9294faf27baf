// Team 12 picks its longest suit at the deal, and goes for the doubles of one suit with honours.
import type { Claim, HandStart, Move, Offer, Suit, Tile, Turn } from "MahjongParam";

const SUITS: Suit[] = ["B", "C", "D"];

let mySuit: Suit = "B";

const isHonour = (tile: Tile) => Number.isNaN(Number(tile[0]));
const isIn = (suit: Suit, tile: Tile) => !isHonour(tile) && tile[1] === suit;
const isWanted = (tile: Tile) => isHonour(tile) || isIn(mySuit, tile);

function worth(tile: Tile, tiles: Tile[]): number {
  if (!isWanted(tile)) return 0;
  const same = tiles.filter((other) => other === tile).length;
  if (isHonour(tile)) return 3 * same;
  const near = tiles.filter(
    (other) => isIn(mySuit, other) && Math.abs(Number(other[0]) - Number(tile[0])) === 1,
  );
  return 3 * same + 2 * new Set(near).size;
}

export function StartHand({ tiles }: HandStart): void {
  const lengths = SUITS.map((suit) => tiles.filter((tile) => isIn(suit, tile)).length);
  mySuit = SUITS[lengths.indexOf(Math.max(...lengths))];
}

export function Inform(): void {}

export function TakeTurn({ tiles, kongs }: Turn): Move {
  const kong = kongs.find(isHonour);
  if (kong) return { kind: "kong", tile: kong };
  const worths = tiles.map((tile) => worth(tile, tiles));
  return { kind: "discard", tile: tiles[worths.indexOf(Math.min(...worths))] };
}

export function ClaimTile({ tile, claims }: Offer): Claim {
  return claims[0].kind === "mahjong" || isWanted(tile) ? claims[0] : { kind: "pass" };
}

export function EndHand(): void {}
