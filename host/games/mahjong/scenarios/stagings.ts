// Hands that several scenarios need. Each goes as planned whatever the player does.
import { at, times } from "../../../base/lists.js";
import type { Random } from "cardroom/game";
import { waitsOf } from "../hands/complete.js";
import { readTiles, showTiles } from "../notation.js";
import { ALL_TILES, LIVE_TILES } from "../rules/wall.js";
import { SEATS, seatAfter, suitOf, without } from "../tiles.js";
import type { Cue, Tile } from "../types.js";
import type { Staging } from "./arrange.js";

/** The seats in a game's first hand. */
export const [EAST, SOUTH, WEST, NORTH] = [1, 2, 3, 4];

const HANDS = ["east", "south", "west", "north"] as const;

export const cue = (seat: number, kind: Exclude<Cue["kind"], "chow">, tile: Tile): Cue => ({
  seat,
  kind,
  tile,
});

/** The player's own tiles, in a hand in which seat 1 is East. */
export const holding = (seat: number, tiles: string): Staging => ({ seat, [at(HANDS, seat - 1)]: tiles });

/** East's first discard is this tile, so the player meets it with the hand that it was dealt. */
export const offered = (tile: Tile, seat: number, tiles: string): Staging => ({
  ...holding(seat, tiles),
  east: tile,
  cues: [cue(EAST, "discard", tile)],
});

const THREE_WAITS = "2B 3B 4B 5B 6B 1C 2C 3C 7D 8D 9D GD GD";

/** All have a turn, and then the next seat wins with these tiles, which must not wait for an honour. */
export function quickWin(seat: number, east: number, tiles = THREE_WAITS): Staging {
  const winner = seatAfter(seat);
  const waits = waitsOf(readTiles(tiles), []);
  return {
    seat,
    [at(HANDS, (winner - east + SEATS) % SEATS)]: winner === east ? `${tiles} WD` : tiles,
    draws: `EW SW WW NW ${showTiles(waits)}`,
    cues: waits.map((tile) => cue(winner, "mahjong", tile)),
  };
}

/** However they are drawn, these make no more than two sets. */
const BARREN = readTiles("1D 2D 4D 5D 7D 8D 9D EW SW WW NW RD GD").flatMap((tile) => [tile, tile]);

/** South can neither win nor claim. It holds three White Dragons, and the last live tile is the fourth. */
export function toTheLastTile(random: Random): Staging {
  const own = random.shuffled<Tile>([...BARREN, "1B"]);
  const useless = random.shuffled(
    without(ALL_TILES, "1B").filter((tile) => ["B", "C"].includes(suitOf(tile) ?? "")),
  );
  const deal = (pile: Tile[], count: number): string => showTiles(pile.splice(0, count));
  return {
    seat: SOUTH,
    east: deal(useless, 14),
    south: `WD WD WD ${deal(own, 10)}`,
    draws: [...times(LIVE_TILES - 1, (draw) => deal(draw % SEATS === 0 ? own : useless, 1)), "WD"].join(" "),
  };
}
