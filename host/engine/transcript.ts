import type { CallRecord, Game, HandRecord } from "./game.js";
import { at } from "../base/lists.js";
import { replayCalls } from "./replay.js";
import type { Fault, Outcome } from "./types.js";

/** One game, call by call. */
export interface Transcript {
  game: string;
  /** With the same players in the same seats and the same settings, `play` gives this game again. */
  seed: string;
  calls: CallRecord[];
  seats: {
    seat: number;
    team: string;
    points: number;
    rank: number;
    console: string[];
    /** Its counted time, in a game that was just played on that clock. */
    usedMs?: number;
    /** It only filled a disqualified team's seat: its result and any fault count for nothing. */
    substitute?: true;
    fault?: Fault;
  }[];
}

export interface FinishedGame {
  seed: string;
  deal: unknown;
  /** By seat. */
  teams: readonly string[];
  /** Seats, from 1. */
  substitutes?: readonly number[] | undefined;
  outcome: Outcome;
  consoles?: readonly string[][];
  usedMs?: readonly number[] | undefined;
}

/** A game for programs, and the same for people. */
export interface GameReport {
  transcript: Transcript;
  record: HandRecord;
}

export function reportGame(
  game: Game,
  { seed, deal, teams, substitutes, outcome, consoles, usedMs }: FinishedGame,
): GameReport {
  const calls = replayCalls(game, deal, outcome);
  const seats = teams.map((team, index) => {
    const fault = outcome.faults.find(({ seat }) => seat === index + 1)?.fault;
    const result = { points: at(outcome.points, index), rank: at(outcome.ranks, index) };
    const time = usedMs && { usedMs: at(usedMs, index) };
    return {
      seat: index + 1,
      team,
      ...result,
      console: consoles?.[index] ?? [],
      ...time,
      ...(substitutes?.includes(index + 1) && { substitute: true as const }),
      ...(fault && { fault }),
    };
  });
  const record = game.handRecord(deal, calls);
  // A fault on the last notifications leaves no trace in the calls.
  const marked = record.lines.flatMap((line) => ("faultOf" in line ? line.faultOf : []));
  const late = outcome.faults
    .filter(({ seat }) => !marked.includes(seat))
    .map(({ seat }) => ({ faultOf: seat }));
  return {
    transcript: { game: game.name, seed, calls, seats },
    record: { ...record, lines: [...record.lines, ...late] },
  };
}
