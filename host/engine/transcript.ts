import type { CallRecord, Game, HandRecord } from "./game.js";
import { at } from "../base/lists.js";
import { faultedCalls } from "./answers.js";
import { GameError, showMistake } from "./game-error.js";
import { recordOfCalls } from "./record-of-calls.js";
import { replayCalls } from "./replay.js";
import type { Fault, Outcome } from "./types.js";

/** The counted time that went to one of a player's functions. `line` is where it spent most. */
export interface FunctionTime {
  name: string;
  file: string;
  line: number;
  usedMs: number;
}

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
    /** For a submission, in a game that was profiled. The dearest function is first. */
    profile?: FunctionTime[];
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
  profiles?: readonly (FunctionTime[] | undefined)[];
}

/** A game for programs, and the same for people. */
export interface GameReport {
  transcript: Transcript;
  record: HandRecord;
  /** The hash of the package whose replay view draws it, or null for the default view. Older courses stored none. */
  view?: string | null;
}

/** A verdict or a report must not hang on the game's own hand record, so the default one stands in if that fails. */
export function reportGame(game: Game, finished: FinishedGame): GameReport {
  const transcript = transcriptOf(game, finished);
  try {
    return reportWith(game, transcript, ownRecordOf(game, finished.deal, transcript));
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const report = reportWith(game, transcript);
    report.record.opening.push([
      "Note",
      `The game's own hand record fails, at ${showMistake(error.mistake)}`,
    ]);
    return report;
  }
}

export function transcriptOf(
  game: Game,
  { seed, deal, teams, substitutes, outcome, consoles, usedMs, profiles }: FinishedGame,
): Transcript {
  const calls = replayCalls(game, deal, outcome, seed);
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
      ...(profiles?.[index] && { profile: profiles[index] }),
      ...(substitutes?.includes(index + 1) && { substitute: true as const }),
      ...(fault && { fault }),
    };
  });
  return { game: game.name, seed, calls, seats };
}

export function ownRecordOf(game: Game, deal: unknown, transcript: Transcript): HandRecord | undefined {
  const calls = legalCalls(game, transcript);
  return game.guard("handRecord", transcript.seed, () => game.handRecord?.(deal, calls), calls.length + 1);
}

/** Without the questions on which seats faulted, whose results are whatever those players chose to return. */
function legalCalls({ package: { signatures } }: Game, transcript: Transcript): CallRecord[] {
  const faulted = faultedCalls(transcript);
  return transcript.calls.filter((call) => !(faulted.includes(call) && signatures[call.routine]?.answer));
}

/** A game with a hand record or a replay view of its own decides what they show. Otherwise a seat sees only its calls. */
export function seenFrom(game: Game, report: GameReport, seats: readonly number[]): GameReport {
  if (game.handRecord || game.package.views.replay) return report;
  const calls = report.transcript.calls.filter(({ seat }) => seats.includes(seat));
  return reportWith(game, { ...report.transcript, calls });
}

function reportWith(game: Game, transcript: Transcript, own?: HandRecord): GameReport {
  const { signatures, views } = game.package;
  const record = own ?? recordOfCalls(signatures, { ...transcript, calls: legalCalls(game, transcript) });
  // A fault on the last notifications leaves no trace in the calls.
  const marked = record.lines.flatMap((line) => ("faultOf" in line ? line.faultOf : []));
  const late = transcript.seats
    .filter(({ seat, fault }) => fault && !marked.includes(seat))
    .map(({ seat }) => ({ faultOf: seat }));
  return {
    transcript,
    record: { ...record, lines: [...record.lines, ...late] },
    view: views.replay ? game.hash : null,
  };
}
