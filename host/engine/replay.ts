import { isDeepStrictEqual } from "node:util";
import type { CallRecord, Game } from "./game.js";
import { times } from "../base/lists.js";
import { drive } from "./drivers.js";
import { type GameSetup, referee } from "./referee.js";
import type { Outcome, Seat } from "./types.js";

/**
 * Referees a game again from its recorded moves, with no player's code. Recorded faults are taken as given.
 * Throws a RangeError, which says what is wrong, unless that leads to the recorded outcome.
 */
export function requireFaithful(setup: GameSetup, recorded: Outcome): void {
  let movesRead = 0;
  function nextMove(): number {
    const code = recorded.moves[movesRead++];
    if (code === undefined) throw new RangeError("the game goes on after its last move");
    return code;
  }

  const seats = times(setup.seats, (index): Seat => {
    const faulting = recorded.faults.find(({ seat }) => seat === index + 1);
    let requests = 0;
    return {
      respond({ question }) {
        if (faulting?.afterRequests === requests++) return faulting;
        try {
          return { answer: question?.decode(nextMove) };
        } catch (error) {
          if (!(error instanceof RangeError) || movesRead > recorded.moves.length) throw error;
          throw new RangeError(`move ${movesRead} is not one that seat ${index + 1} can make`, {
            cause: error,
          });
        }
      },
    };
  });

  const { moves, points, ranks, faults } = drive(referee(setup), seats);
  if (!isDeepStrictEqual(moves, recorded.moves))
    throw new RangeError("it has moves that the rules have no place for");
  if (faults.length !== recorded.faults.length) throw new RangeError("its faults do not fit its moves");
  for (const [name, found, kept] of [
    ["points", points, recorded.points],
    ["ranks", ranks, recorded.ranks],
  ] as const) {
    if (found.join() !== kept.join()) {
      throw new RangeError(`its moves give the ${name} ${found.join(", ")}, and not ${kept.join(", ")}`);
    }
  }
}

/** The calls of a recorded game. Throws a RangeError if the record does not fit the deal. */
export function replayCalls(game: Game, deal: unknown, recorded: Outcome, seed?: string): CallRecord[] {
  const calls: CallRecord[] = [];
  requireFaithful({ game, deal, seed, seats: recorded.points.length, calls }, recorded);
  return calls;
}

/** Points and ranks follow from these. A fault's wording may improve from release to release. */
export function isSamePlay(a: Outcome, b: Outcome): boolean {
  const playOf = ({ moves, faults }: Outcome): string =>
    JSON.stringify([
      moves,
      faults.map(({ seat, afterRequests, fault }) => [seat, afterRequests, fault.kind]),
    ]);
  return playOf(a) === playOf(b);
}
