import { isDeepStrictEqual } from "node:util";
import type { CallRecord, Game } from "../games/game.js";
import { at, times } from "../games/lists.js";
import { drive } from "./drivers.js";
import { referee } from "./referee.js";
import type { Outcome, Seat } from "./types.js";

/**
 * Referees a game again from its recorded moves, with no player's code, and returns its calls.
 * Recorded faults are taken as given. Throws a RangeError if the record does not fit the deal.
 */
export function replayCalls(game: Game, deal: unknown, recorded: Outcome): CallRecord[] {
  let movesRead = 0;
  const nextMove = (): number => at(recorded.moves, movesRead++);

  const seats = times(recorded.points.length, (index): Seat => {
    const faulting = recorded.faults.find(({ seat }) => seat === index + 1);
    let requests = 0;
    return {
      respond: ({ question }) =>
        faulting?.afterRequests === requests++ ? faulting : { answer: question?.decode(nextMove) },
    };
  });

  const calls: CallRecord[] = [];
  const { moves, points, ranks } = drive(referee({ game, deal, seats: seats.length, calls }), seats);
  if (!isDeepStrictEqual([moves, points, ranks], [recorded.moves, recorded.points, recorded.ranks])) {
    throw new RangeError("The recorded moves do not lead to the recorded points and ranks");
  }
  return calls;
}
