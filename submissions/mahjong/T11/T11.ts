// Team 11 collects pungs and nothing else. It throws away whatever it has fewest of.
import type { Claim, Move, Offer, Tile, Turn } from "MahjongParam";

const copies = (tile: Tile, tiles: Tile[]) => tiles.filter((other) => other === tile).length;

export function StartHand(): void {}

export function Inform(): void {}

export function TakeTurn({ tiles, kongs }: Turn): Move {
  if (kongs.length > 0) return { kind: "kong", tile: kongs[0] };
  const fewestFirst = [...tiles].sort((a, b) => copies(a, tiles) - copies(b, tiles));
  return { kind: "discard", tile: fewestFirst[0] };
}

export function ClaimTile({ claims }: Offer): Claim {
  // The best claim comes first, and a pass is always there.
  return claims.filter((claim) => claim.kind !== "chow")[0];
}

export function EndHand(): void {}
