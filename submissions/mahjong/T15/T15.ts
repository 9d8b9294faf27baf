// Team 15 has a mistake on purpose, which `qualify` catches: it thinks that every turn begins with a draw.
// East's first turn does not, and nor does a turn after a claim.
import type { Claim, Move, Offer, Tile, Turn } from "MahjongParam";

export function StartHand(): void {}

export function Inform(): void {}

/** Keeps the new tile if it matches one of ours, and then throws away a single one. */
export function TakeTurn({ tiles, drawn }: Turn): Move {
  const copies = (tile: Tile | null) => tiles.filter((other) => other === tile).length;
  const single = tiles.find((tile) => copies(tile) === 1);
  return { kind: "discard", tile: copies(drawn) > 1 && single ? single : (drawn as Tile) };
}

export function ClaimTile({ claims }: Offer): Claim {
  return claims[0].kind === "mahjong" ? claims[0] : { kind: "pass" };
}

export function EndHand(): void {}
