// Team 13 splits its hand into sets and parts of sets, and counts the tiles that could still finish the parts.
import type { Claim, Move, Offer, TableEvent, Tile, Turn } from "MahjongParam";
import { Memory } from "./T13Memory";
import { takenBy, valueOf, without } from "./T13Sets";

let memory = new Memory();

export function StartHand(): void {
  memory = new Memory();
}

export function Inform(event: TableEvent): void {
  memory.note(event);
}

function bestDiscard(tiles: Tile[], declared: number): { tile: Tile; value: number } {
  const left = (tile: Tile) => memory.left(tile, tiles);
  return [...new Set(tiles)]
    .map((tile) => ({ tile, value: valueOf(without(tiles, [tile]), declared, left) }))
    .reduce((best, next) => (next.value >= best.value ? next : best));
}

export function TakeTurn({ tiles, sets }: Turn): Move {
  return { kind: "discard", tile: bestDiscard(tiles, sets.length).tile };
}

export function ClaimTile({ tiles, sets, tile, claims }: Offer): Claim {
  if (claims[0].kind === "mahjong") return claims[0];
  let best: Claim = { kind: "pass" };
  let toBeat = valueOf(tiles, sets.length, (other) => memory.left(other, tiles));
  for (const claim of claims.filter(({ kind }) => kind === "pung" || kind === "chow")) {
    const { value } = bestDiscard(without(tiles, takenBy(claim, tile)), sets.length + 1);
    if (value > toBeat) [best, toBeat] = [claim, value];
  }
  return best;
}

export function EndHand(): void {}
