import type { VNode } from "preact";
import { ofSeat } from "../../../../base/lists.js";
import { windOf } from "../../tiles.js";
import { figure, WIND_NAMES } from "../captions.js";
import type { Position } from "../position.js";
import { WIND_PATHS } from "../tiles/script.js";
import "./plate.css";

export interface Occupant {
  name: string;
  icon?: VNode;
  /** What is amiss, in a word. */
  trouble?: "Away" | "Faulted" | undefined;
}

interface PlateProps {
  position: Position;
  seat: number;
  occupant: Occupant;
}

/** Who sits here, and the markers beside them. */
export function Plate({ position, seat, occupant: { name, icon, trouble } }: PlateProps): VNode {
  const { isFishing, isStanding } = ofSeat(position.seats, seat);
  const round = `Round wind: ${WIND_NAMES[position.roundWind]}`;
  return (
    <div class="mj-plate" aria-current={position.turn === seat}>
      {icon}
      <p>
        <strong class="users-text" title={name}>
          {name}
        </strong>
        <span>
          <b>{WIND_NAMES[windOf(seat, position.east)]}</b> {figure(ofSeat(position.scores, seat))}
        </span>
      </p>
      <span class="mj-markers">
        {isFishing && <span class="mj-fishing">Fishing</span>}
        {isStanding && <span class="mj-standing">Standing</span>}
        {trouble && <span class="mj-trouble">{trouble}</span>}
      </span>
      {position.firstEast === seat && (
        <svg class="mj-round-wind" viewBox="-9 9 80 80" role="img" aria-label={round}>
          <title>{round}</title>
          <path d={WIND_PATHS[position.roundWind]} />
        </svg>
      )}
    </div>
  );
}
