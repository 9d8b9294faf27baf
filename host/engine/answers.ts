// A game's answers are numbered from 1, over all seats, so that a replay's scenes can be matched to a player's moves.
import type { CallRecord } from "./game.js";

interface Played {
  calls: readonly CallRecord[];
  seats: readonly { seat: number; fault?: object }[];
}

/** The last call to each seat that faulted. If it is a question, its result is whatever that player chose to return. */
export function faultedCalls({ calls, seats }: Played): CallRecord[] {
  return seats
    .filter(({ fault }) => fault)
    .flatMap(({ seat }) => calls.findLast((call) => call.seat === seat && !call.standIn) ?? []);
}

/** The questions that got a legal answer, from a player or from a stand-in. */
export function answeredCalls(played: Played): CallRecord[] {
  const faulted = faultedCalls(played);
  return played.calls.filter((call) => "result" in call && !faulted.includes(call));
}
