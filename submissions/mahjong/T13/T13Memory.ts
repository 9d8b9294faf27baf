import type { TableEvent, Tile } from "MahjongParam";

/** The tiles that lie face up in this hand. */
export class Memory {
  private faceUp = new Map<Tile, number>();

  note(event: TableEvent): void {
    if (event.kind === "discard") this.add(event.tile, 1);
    if (event.kind === "kong") this.add(event.tile, event.isAdded ? 1 : 4);
    if (event.kind === "claim") {
      for (const tile of event.set.tiles) this.add(tile, 1);
      // We counted that one when it was discarded.
      this.add(event.tile, -1);
    }
  }

  /** How many of these we might still get. */
  left(tile: Tile, held: Tile[]): number {
    return 4 - (this.faceUp.get(tile) ?? 0) - held.filter((other) => other === tile).length;
  }

  private add(tile: Tile, count: number): void {
    this.faceUp.set(tile, (this.faceUp.get(tile) ?? 0) + count);
  }
}
