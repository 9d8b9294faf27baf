// A Mahjong player that plays legally, and wins now and then. Start with worthOf, and then with ClaimTile.
//
// Each game loads this module anew, but a game has many hands. Every question shows your tiles, so you need
// not keep them. Export the five routines and nothing else. Helpers may go into files whose names begin with
// your team's.
import type { Claim, HandResult, HandStart, Move, Offer, TableEvent, Tile, Turn } from "./MahjongParam.js";

let mySeat = 0;
/** What anyone has discarded in this hand. */
let discards: Tile[] = [];

/** How far apart two tiles are: 0 for the same tile, and Infinity if no set could hold both. */
function gapBetween(tile: Tile, other: Tile): number {
  if (tile === other) return 0;
  // An honour has no number. Mind that "RD" ends as Circles do.
  const gap = Math.abs(parseInt(tile) - parseInt(other));
  return tile[1] === other[1] && gap <= 2 ? gap : Infinity;
}

/** A tile is worth keeping if others are near it, and a little less for each copy that is gone. */
function worthOf(tile: Tile, held: Tile[]): number {
  const company = held.reduce((total, other) => total + 1 / (1 + gapBetween(tile, other)), 0);
  return company - discards.filter((gone) => gone === tile).length / 10;
}

export function StartHand(start: HandStart): void {
  mySeat = start.seat;
  discards = [];
}

/** You are told all that happens at the table, your own moves too. Pass over any kind that you do not know. */
export function Inform(event: TableEvent): void {
  if (event.kind === "discard") discards.push(event.tile);
}

/** Discards the tile that is worth least. `turn.kongs` lists the kongs that you could declare instead. */
export function TakeTurn(turn: Turn): Move {
  const tile = turn.tiles.reduce((worst, next) =>
    worthOf(next, turn.tiles) < worthOf(worst, turn.tiles) ? next : worst,
  );
  return { kind: "discard", tile };
}

/** Takes a win or a pung, and no chow or kong. The answer must be one of `offer.claims`. */
export function ClaimTile(offer: Offer): Claim {
  return offer.claims.find(({ kind }) => kind === "mahjong" || kind === "pung") ?? { kind: "pass" };
}

export function EndHand(result: HandResult): void {
  if (result.win?.seat === mySeat) console.log(`Mahjong! I scored ${result.win.score}.`);
}
