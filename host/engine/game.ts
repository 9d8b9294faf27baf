// A game as the host uses it: its package, loaded, with a default in the place of each part that it leaves out.
import type { ZodType } from "zod";
import type { GamePackage } from "../../validator/game/types.js";
import type { ModuleContract } from "../../validator/types.js";
import type { Routine } from "../../sandbox/types.js";
import type { GameDefinition, LivePlay, Random, Scenario, SeatRange, Wire } from "./public/game.js";

export type * from "./public/game.js";

/** A function of the game's definition. */
export type Part = keyof GameDefinition;

export interface Game extends Pick<GameDefinition, "name" | "title" | "play" | "shrink" | "handRecord"> {
  readonly package: GamePackage;
  /** What the package is stored under, in a course, in a run folder and in Redis. */
  readonly hash: string;
  readonly rulesVersion: number;
  readonly routines: readonly Routine[];
  readonly contract: ModuleContract;
  /** Without "house:". "random" is the first, and "starter" the last. */
  readonly housePlayers: readonly string[];
  readonly defaults: Required<NonNullable<GameDefinition["defaults"]>>;
  readonly wins: NonNullable<GameDefinition["wins"]>;
  /** Checks `rules` in the settings, and fills in the defaults. */
  readonly rulesSchema: ZodType;
  readonly scenarios: readonly Scenario[];
  /** Present if remote players can play it. */
  readonly wire: Wire | undefined;
  /** Present if people can play it at a live table. */
  readonly live: (Required<Omit<LivePlay, "recap">> & LivePlay) | undefined;

  seatRange(rules: unknown): SeatRange;
  deal(rules: unknown, seats: number, random: Random): unknown;
  /** The values of the parameter module. */
  parameters(deal: unknown): Readonly<Record<string, number>>;
  /**
   * Runs some of the game's code. Whatever that throws becomes a `GameError`, with the seed and the game's own line,
   * or else the line of `part`. So does a loop that goes on for more than `steps` moves' worth of turns.
   */
  guard<Result>(part: Part, seed: string | undefined, work: () => Result, steps?: number): Result;
}
