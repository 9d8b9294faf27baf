import { at, times } from "../../../base/lists.js";
import { Random } from "cardroom/game";
import { COPIES, KINDS, SEATS, sorted } from "../tiles.js";
import type { Tile } from "../types.js";

export const ALL_TILES: readonly Tile[] = KINDS.flatMap((tile) => times(COPIES, () => tile));

/** Who gets each tile from the front, counted from East: four each three times, one each, and one more. */
export const DEALT_TO: readonly number[] = [
  ...[4, 4, 4, 1].flatMap((count) => times(SEATS * count, (index) => Math.floor(index / count))),
  0,
];

const DEAD_TILES = 14;
export const LIVE_TILES = ALL_TILES.length - DEALT_TO.length - DEAD_TILES;

export const shuffledWall = (seed: string, shuffle: number): Tile[] =>
  new Random(seed, "wall", shuffle).shuffled(ALL_TILES);

export class Wall {
  private drawn = 0;
  private loose = 0;

  constructor(private readonly tiles: readonly Tile[]) {}

  /** The dead wall makes up for each loose tile with the last live one. */
  get liveTiles(): number {
    return LIVE_TILES - this.drawn - this.loose;
  }

  /** The hand of the player who sits so many places after East. */
  dealtTo(place: number): Tile[] {
    return sorted(this.tiles.filter((_, index) => DEALT_TO[index] === place));
  }

  drawLive(): Tile {
    return at(this.tiles, DEALT_TO.length + this.drawn++);
  }

  drawLoose(): Tile {
    return at(this.tiles, this.tiles.length - ++this.loose);
  }
}
