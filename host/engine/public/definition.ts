import type { LivePlay } from "./live.js";
import type { Random } from "./random.js";
import type { CallRecord, Playing, Table } from "./table.js";
import type { Wire } from "./wire.js";

/** What `game.ts` exports. The first five parts make a game, and each of the others replaces a default. */
export interface GameDefinition<Rules = unknown, Deal = unknown> {
  /** For commands and folders: letters, digits and hyphens. */
  name: string;
  /** For people. */
  title: string;
  seats: SeatRange | ((rules: Rules) => SeatRange);
  /** Draws all the chance in one game, as plain data. Who will sit where has no part in it. */
  deal: (setup: { seats: number; random: Random; rules: Rules }) => Deal;
  /** The game itself. It returns each seat's points. The deal is frozen, since every team plays it. */
  play: (deal: Deal, table: Table) => Playing<readonly number[]>;

  /** Default: "most-points". */
  wins?: "most-points" | "fewest-points";
  /** What a course may set under `rules` in its settings: a zod object, with a default for each key. */
  rules?: { parse(input: unknown): Rules };
  /** Runs record it for people, beside the game's hash. Default: 1. */
  version?: number;
  defaults?: {
    /** Default: all that `seats` allows. */
    tableSizes?: readonly number[];
    /** For a tournament. Default: 1,000. */
    deals?: number;
    /** How many games qualification plays at each table size. Default: 6 if there are scenarios, and else 50. */
    trialsPerTableSize?: number;
  };
  /** The value in this deal of each `export declare const` of the parameter module. */
  constants?: (deal: Deal) => Readonly<Record<string, number>>;
  /** Numbers that a player is warned not to write out, each with what to use instead. */
  embeddedConstants?: Readonly<Record<number, string>>;
  /** By routine, the only properties that are read from its answer. */
  answerFields?: Readonly<Record<string, readonly string[]>>;
  /** Odd deals that a player must also get through, to qualify. */
  scenarios?: readonly Scenario<Deal>[];
  /** Trials like this one but smaller, the boldest cut first. */
  shrink?: (trial: Trial<Deal>) => Iterable<Trial<Deal>>;
  /**
   * Lays a finished game out for people. Each team that played in it is shown all of this.
   * Every result in `calls` is legal. A seat faulted just before its first call with `standIn`.
   */
  handRecord?: (deal: Deal, calls: readonly CallRecord[]) => HandRecord;
  /** Lets remote players play it. */
  wire?: Wire<Rules>;
  /** How people play it at a live table. false offers no table. */
  live?: LivePlay | false;
}

/** Checks a game's parts against each other, and gives them their types. */
export function defineGame<Deal, Rules = Record<string, never>>(
  definition: GameDefinition<Rules, Deal>,
): GameDefinition<Rules, Deal> {
  return definition;
}

export interface SeatRange {
  min: number;
  max: number;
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

export interface HandRecord {
  /** What was so before the first move. */
  opening: [label: string, text: string][];
  columns: string[];
  /** An "l" or an "r" for each column. By default all are set to the right, as numbers are. */
  align?: string;
  /** A move has a cell for each column; a remark spans them. A fault stands where the seat broke down. */
  lines: ({ seat: number; cells: string[] } | { remark: string } | { faultOf: number })[];
  /** Plain data for the game's own replay view, where the calls do not show the whole table. It then gets no calls or lines. */
  positions?: unknown[];
}

/** A game that was worked out by hand. A `*.test.ts` file exports a list of them, which `test-game` plays. */
export interface Example<Deal = unknown> {
  name: string;
  deal: Deal;
  /** By seat, its answers in order. When they run out it takes the first choice. */
  answers: readonly (readonly unknown[])[];
  /** By seat. */
  points?: readonly number[];
  /** The seats that give an illegal answer. Default: none. */
  faults?: readonly number[];
}
