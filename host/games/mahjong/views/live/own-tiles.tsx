import type { RefObject, VNode } from "preact";
import { nameOf } from "../../tiles.js";
import type { Tile } from "../../types.js";
import { FACE_DOWN, type SeatPosition } from "../position.js";
import { TileImage } from "../tiles/tile.js";

export interface OwnTile {
  /** It outlasts draws and sorting, so that a selection stays on its tile. */
  id: string;
  tile: Tile;
  isDrawn: boolean;
}

export function ownTilesOf({ concealed, drawn }: SeatPosition, hand: number): OwnTile[] {
  const tiles = (drawn ? [...concealed, drawn] : concealed).filter((tile) => tile !== FACE_DOWN);
  return tiles.map((tile, place) => {
    const copy = tiles.slice(0, place).filter((each) => each === tile).length;
    return { id: `${hand} ${tile} ${copy}`, tile, isDrawn: place === concealed.length };
  });
}

interface OwnTilesProps {
  tiles: readonly OwnTile[];
  selected: OwnTile | undefined;
  select: (tile: OwnTile) => void;
  group: RefObject<HTMLDivElement | null>;
}

export function OwnTiles({ tiles, selected, select, group }: OwnTilesProps): VNode {
  const tabStop = selected ?? tiles.at(-1);
  return (
    <div ref={group} class="mj-hand mj-own" role="group" aria-label="Your tiles" tabIndex={-1}>
      {tiles.map((own) => (
        <button
          key={own.id}
          class={own.isDrawn ? "mj-drawn" : undefined}
          title={own.isDrawn ? `${nameOf(own.tile)}, just drawn` : nameOf(own.tile)}
          aria-pressed={own === selected}
          tabIndex={own === tabStop ? 0 : -1}
          onClick={() => select(own)}
        >
          <TileImage tile={own.tile} />
        </button>
      ))}
    </div>
  );
}
