import type { VNode } from "preact";
import { ofSeat } from "../../../../base/lists.js";
import type { Group } from "../../types.js";
import { FACE_DOWN, isFaceUp, type Position, type SeatPosition } from "../position.js";
import { TileImage, Tiles } from "../tiles/tile.js";
import "./board.css";
import { Middle } from "./middle.js";
import { type Occupant, Plate } from "./plate.js";
import "./seats.css";
import { sideOf } from "./sides.js";

interface BoardProps {
  position: Position;
  occupants: readonly Occupant[];
  /** The seat at the near side. */
  viewer: number;
  /** Takes the place of the viewer's concealed tiles. */
  ownTiles?: VNode;
}

/** The play area, for a live table and for a replay. */
export function Board({ position, occupants, viewer, ownTiles }: BoardProps): VNode {
  return (
    <div class="mj-board">
      <div class="mj-felt">
        <Middle position={position} viewer={viewer} />
        {position.seats.map((held, index) => {
          const [seat, occupant] = [index + 1, ofSeat(occupants, index + 1)];
          return (
            <div class={`mj-seat mj-${sideOf(seat, viewer)}`} role="group" aria-label={occupant.name}>
              <Plate position={position} seat={seat} occupant={occupant} />
              {seat === viewer && ownTiles ? ownTiles : <Concealed held={held} />}
              <div class="mj-sets">
                {held.sets.map((set) => (
                  <Tiles tiles={set.isConcealed ? endsDown(set) : set.tiles} label={labelOf(set)} />
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}

export function labelOf({ kind, isConcealed }: Group): string {
  return kind === "special" ? "Special hand" : `${isConcealed ? "Concealed" : "Exposed"} ${kind}`;
}

/** As on a real table, a concealed kong shows only its middle tiles. */
const endsDown = ({ tiles }: Group): SeatPosition["concealed"] => [
  FACE_DOWN,
  ...tiles.slice(1, -1),
  FACE_DOWN,
];

function Concealed({ held: { concealed, drawn } }: { held: SeatPosition }): VNode {
  const count = `Concealed tiles: ${concealed.length + (drawn ? 1 : 0)}`;
  const isShown = isFaceUp(concealed);
  return (
    <div class={isShown ? "mj-hand" : "mj-hand mj-rack"} role={isShown ? "group" : "img"} aria-label={count}>
      {concealed.map((tile) => (
        <TileImage tile={tile} />
      ))}
      {drawn && (
        <span class="mj-drawn">
          <TileImage tile={drawn} />
        </span>
      )}
    </div>
  );
}
