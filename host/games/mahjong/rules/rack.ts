import { waitsOf } from "../hands/complete.js";
import { COPIES, placeOf, without } from "../tiles.js";
import type { DeclaredSet, Holding, Tile } from "../types.js";

/** One player's tiles. Its lists are replaced and never changed, since calls that show them are delivered later. */
export class Rack implements Holding {
  sets: DeclaredSet[] = [];
  /** As of the last time that it was a tile short of a whole hand. */
  waits: readonly Tile[] = [];
  /** These two are what the table was last told. */
  isFishing = false;
  isStanding = false;

  constructor(public tiles: Tile[]) {}

  count(tile: Tile): number {
    const first = this.tiles.indexOf(tile);
    return first < 0 ? 0 : this.tiles.lastIndexOf(tile) - first + 1;
  }

  /** The tiles that it holds four of, or could add to a pung. */
  kongs(): Tile[] {
    const { tiles } = this;
    return tiles.filter((tile, index) => tiles[index + COPIES - 1] === tile || this.hasPungOf(tile));
  }

  hasPungOf(tile: Tile): boolean {
    return this.sets.some((set) => isPungOf(set, tile));
  }

  take(tile: Tile): void {
    const place = placeOf(tile);
    const before = this.tiles.findIndex((held) => placeOf(held) > place);
    this.tiles = this.tiles.toSpliced(before < 0 ? this.tiles.length : before, 0, tile);
  }

  giveUp(tile: Tile): void {
    this.tiles = without(this.tiles, tile);
  }

  layDown(set: DeclaredSet): void {
    this.tiles = without(this.tiles, ...set.tiles);
    this.sets = [...this.sets, set];
  }

  addToPung(tile: Tile): void {
    this.giveUp(tile);
    this.sets = this.sets.map((set) => (isPungOf(set, tile) ? kongOf(tile, false) : set));
  }

  findWaits(): void {
    this.waits = waitsOf(this.tiles, this.sets);
  }
}

const isPungOf = ({ kind, tiles }: DeclaredSet, tile: Tile): boolean => kind === "pung" && tiles[0] === tile;

export const kongOf = (tile: Tile, isConcealed: boolean): DeclaredSet => ({
  kind: "kong",
  tiles: [tile, tile, tile, tile],
  isConcealed,
});
