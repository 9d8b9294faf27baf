// What a game gives the host. Nothing outside host/games/<name>/ and the registry names a game.
import type { ZodType } from "zod";
import type { LivePlay } from "./live.js";
import type { Random } from "./random.js";
import type { Wire } from "./wire.js";

export interface Game<Rules = unknown, Deal = unknown> {
  readonly name: string;
  readonly title: string;
  /** Raised when a seed's deal, a move's code or a move's effect changes. Recorded runs name it. */
  readonly rulesVersion: number;
  readonly module: PlayerModule;
  /** Files in the game's `house/` folder. Every game has "random". */
  readonly housePlayers: readonly string[];
  readonly defaults: {
    tableSizes: readonly number[];
    deals: number;
    /** How many whole games qualification plays at each table size. A long game needs fewer than the usual 6. */
    trialsPerTableSize?: number;
  };
  readonly wins: "most-points" | "fewest-points";
  /** Checks `rules` in the settings, and fills in the defaults. */
  readonly rulesSchema: ZodType<Rules>;
  readonly scenarios: readonly Scenario<Deal>[];
  /** Present if remote players can play it. */
  readonly wire?: Wire<Rules>;
  /** Present if people can play it at a live table. */
  readonly live?: LivePlay;

  seatRange(rules: Rules): { min: number; max: number };
  /** Draws all the chance in one game, as plain data. Who will sit where has no part in it. */
  deal(rules: Rules, seats: number, random: Random): Deal;
  /** The values of the parameter module. */
  parameters(deal: Deal): Readonly<Record<string, number>>;
  /** The game itself. It returns each seat's points. */
  play(deal: Deal, table: Table): Playing<number[]>;
  /** Trials like this one but smaller, the boldest cut first. */
  shrink(trial: Trial<Deal>): Iterable<Trial<Deal>>;
  /** Lays a game out for people, from the calls that it made. */
  handRecord(deal: Deal, calls: readonly CallRecord[]): HandRecord;
}

export interface PlayerModule {
  readonly routines: readonly { name: string; answers: boolean; fields?: readonly string[] }[];
  /** Its declarations are the file of this name in the game's folder. */
  readonly parameterModule: string;
  readonly parameters: readonly string[];
  /** Numbers that a player should not write out, each with what to use instead. */
  readonly embeddedConstants: Readonly<Record<number, string>>;
}

/** The referee, as a game sees it. Seats count from 1. */
export interface Table {
  /** The seat gets the call with its next question, or at the end of the game. */
  tell(seat: number, routine: string, ...args: unknown[]): void;
  /** Answers for a seat that has faulted. A game that removes such a player never calls it. */
  standIn<Answer>(question: Question<Answer>): Answer;
}

/**
 * A game yields questions, for one seat or several at once, and gets a legal answer to each:
 * or `undefined`, if that seat has faulted.
 */
export type Playing<Result> = Generator<readonly Question[], Result, readonly unknown[]>;

/** A question to one seat. It knows only what that seat may know, and its methods change nothing. */
export interface Question<Answer = unknown> {
  readonly seat: number;
  readonly routine: string;
  readonly args: readonly unknown[];
  judge(reply: unknown): { answer: Answer } | { violation: Violation };
  defaultAnswer(): Answer;
  randomAnswer(random: Random): Answer;
  /** The journal's code for a legal answer: whole numbers from 0, best below 128. */
  encode(answer: Answer): number[];
  decode(next: () => number): unknown;
  /** What the seat sees, in a sentence or two. */
  describeTable(): string;
}

export interface Violation {
  kind: "illegal-play" | "wrong-report" | "no-play";
  /** Completes the sentence "The player ...". */
  message: string;
  expected: string;
  actual: string;
}

export function* ask<Answer>(question: Question<Answer>): Playing<Answer | undefined> {
  const [answer] = yield [question];
  return answer as Answer | undefined;
}

/** One qualification game: a deal, and the seat of the player on trial. */
export interface Trial<Deal = unknown> {
  deal: Deal;
  seats: number;
  seat: number;
}

/** Games that vary one thing, so that the name of a failed scenario is a diagnosis. */
export interface Scenario<Deal = unknown> {
  readonly name: string;
  /** What is varied, and what a player must therefore not assume. */
  readonly summary: string;
  readonly games: number;
  /** `index` counts from 0. */
  trial(index: number, random: Random): Trial<Deal>;
}

export interface CallRecord {
  seat: number;
  routine: string;
  args: unknown[];
  result?: unknown;
  /** The seat had faulted, and the call went to its stand-in. */
  standIn?: true;
}

export interface HandRecord {
  /** What was so before the first move. */
  opening: [label: string, text: string][];
  columns: string[];
  /** An "l" or an "r" for each column. By default all are set to the right, as numbers are. */
  align?: string;
  /** A move has a cell for each column; a remark spans them. A fault stands where the seat broke down. */
  lines: ({ seat: number; cells: string[] } | { remark: string } | { faultOf: number })[];
  /** Plain data for the game's own view, where the calls do not show the whole table. It then gets no calls or lines. */
  positions?: unknown[];
}
