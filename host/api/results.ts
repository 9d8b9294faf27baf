// These are public. They stand apart so that a user's compiler needs no types of Node's or of pino's.
import type { Diagnostic } from "../../validator/types.js";
import type { TeamVerdict } from "../contest/qualification/types.js";
import type { Fault } from "../engine/types.js";

export interface CheckResult {
  /** null if the main module cannot be told. */
  team: string | null;
  /** The path that was checked. */
  submission: string;
  accepted: boolean;
  diagnostics: Diagnostic[];
}

export interface QualifyResult {
  teams: TeamVerdict[];
}

export interface CompareResult {
  game: string;
  seed: string;
  deals: number;
  /** Of both players together. */
  games: number;
  stoppedBy: "verdict" | "deals" | "time" | "user";
  against: string[];
  players: {
    /** As it was given. */
    label: string;
    score: number;
    low: number;
    high: number;
    faults: number;
    /** The first, with a command that shows its game. */
    fault?: Fault;
    command?: string;
  }[];
  /** Each player's score. */
  byTableSize: { seats: number; deals: number; scores: number[] }[];
  /** This and the rest with two players: the first less the second. The interval holds however early it stopped. */
  difference?: { value: number; low: number; high: number };
  /** "same" means that no game differed. */
  verdict?: "better" | "worse" | "same" | "undecided";
  /** The pairs of games in which a move differed. */
  differingGames?: number;
  /** The deals on which they differed most, with a command for each player that shows its game in that seat. */
  largestDifferences?: { deal: number; seat: number; difference: number; commands: string[] }[];
}

export interface RegradeResult {
  /** The submission's file name, if its team cannot be told. */
  team: string;
  /** Whether `grades` uses it now. */
  counted: boolean;
  /** These three are absent if it is rejected, fails or is disqualified. */
  score?: number;
  low?: number;
  high?: number;
  games: number;
  /** Why it has no score. With a score, the reason that was given. */
  reason?: string;
  /** Under which the run records it, for `replay --regrade`. */
  number?: number;
  /** The team's score until now, if it had one. */
  before?: { score: number; low: number; high: number };
  fault?: Fault;
  /** It shows the game with that fault. */
  command?: string;
  diagnostics?: Diagnostic[];
}

export interface SimilarPair {
  teams: [string, string];
  /** From 0 to 1: how much of the shorter one's code the other has too. */
  similarity: number;
  /** How many tokens that is. A line has about ten. */
  tokens: number;
}

/** Each list has the highest similarity first, and no pair that shares nothing. */
export interface SimilarResult {
  game: string;
  /** Those that were compared. */
  teams: string[];
  pairs: SimilarPair[];
  /** A league, and then one of its own teams. They are not among `pairs`. */
  leaguePairs: SimilarPair[];
  /** For each team, the closest of the samples, the house players and the earlier work. */
  outside: { team: string; source: string; similarity: number; tokens: number }[];
  /** The median, over the teams, of the highest similarity in `pairs`. */
  medianClosest: number;
  /** What the figures cannot show, such as a submission that could not be read. */
  notes: string[];
}
