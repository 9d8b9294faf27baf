import { type Position, withChanges } from "../record/positions.js";
import type { Holdings } from "../types.js";
import { ofSeat } from "../../../base/lists.js";
import type { Replay } from "cardroom/view";

export interface SeatView extends Holdings {
  seat: number;
  name: string;
  isRemoved: boolean;
}

/** The whole table at one moment, with the teams' names in its texts. */
export interface Moment extends Omit<Position, "changes"> {
  seats: SeatView[];
}

/** One for each position, and two for an attack: as it begins, and what comes of it. */
export function momentsOf({ transcript, record }: Replay): Moment[] {
  const names = namesOf(transcript);
  const named = (text: string): string =>
    text.replace(/\bseat (\d+)/gi, (_, seat: string) => ofSeat(names, Number(seat)));
  const removed = new Set<number>();
  const moments: Moment[] = [];

  for (const position of (record.positions ?? []) as Position[]) {
    const last = moments.at(-1);
    if (position.faultOf !== undefined) removed.add(position.faultOf);
    const seats = withChanges(last?.seats ?? [], position).map((holdings, index) => {
      return {
        ...holdings,
        seat: index + 1,
        name: ofSeat(names, index + 1),
        isRemoved: removed.has(index + 1),
      };
    });
    const moment = {
      ...position,
      seats,
      caption: named(position.caption),
      effects: position.effects.map(named),
    };

    const { caption, actor, defender, effects } = moment;
    if (last && actor && defender) {
      const [bite = "", ...aftermath] = effects;
      moments.push(
        { ...last, caption, actor, defender, answers: moment.answers, effects: [], faultOf: undefined },
        { ...moment, caption: bite, effects: aftermath, actor: { seat: actor.seat }, defender: undefined },
      );
    } else moments.push(moment);
  }
  return moments;
}

/** A player that sits more than once is told apart by its seat. */
function namesOf({ seats }: Replay["transcript"]): string[] {
  return seats.map(({ seat, team }) =>
    seats.some((other) => other.team === team && other.seat !== seat) ? `${team} in seat ${seat}` : team,
  );
}
