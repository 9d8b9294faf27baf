import type { VNode } from "preact";
import { nameOf } from "../../tiles.js";
import { plural } from "../../../../base/show.js";
import { WIND_NAMES } from "../captions.js";
import type { Position } from "../position.js";
import { TileImage, Tiles } from "../tiles/tile.js";
import { sideOf } from "./sides.js";
import { Wall } from "./wall.js";

/** The wall, and what lies within it. */
export function Middle({ position, viewer }: { position: Position; viewer: number }): VNode {
  const { hand, roundWind, liveTiles, offered, deadTiles, east } = position;
  return (
    <div class="mj-middle">
      <Wall position={position} eastSide={sideOf(east, viewer)} />
      <div class="mj-within">
        <p class="mj-round">
          <strong>{`${WIND_NAMES[roundWind]} round`}</strong>
          <span>{hand === 0 ? "Not yet dealt" : `Hand ${hand}`}</span>
          <span>{`${plural(liveTiles, "tile")} left`}</span>
        </p>
        <div
          class="mj-offered"
          data-state={offered?.state}
          role="group"
          aria-label={offered?.state === "added" ? "Added to a pung" : "Last discard"}
        >
          {offered && (
            <span
              key={`${offered.from} ${offered.tile}`}
              class={`mj-from-${sideOf(offered.from, viewer)}`}
              title={nameOf(offered.tile)}
            >
              <TileImage tile={offered.tile} />
            </span>
          )}
        </div>
        <Tiles
          tiles={offered?.state === "dead" ? deadTiles.slice(0, -1) : deadTiles}
          label="Earlier discards"
        />
      </div>
    </div>
  );
}
