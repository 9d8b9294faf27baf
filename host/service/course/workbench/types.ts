import type { Diagnostic } from "../../../../validator/types.js";
import type { Verdict } from "../../../contest/gauntlet/differences.js";
import type { Score } from "../../../contest/tournament/deal-statistics.js";
import type { GameReport } from "../../../engine/transcript.js";

/** A game against house players. It is the one that `play` gives for the same seats and seed. */
export interface TableChoice {
  opponents: string[];
  seat: number;
  seed?: string | undefined;
}

/** What a team can ask the server to do with its draft. */
export type ExperimentRequest =
  | { kind: "check" }
  | ({ kind: "game" } & TableChoice)
  | { kind: "trial"; scenario: string; trial?: string | undefined; seed?: string | undefined }
  /** Without an upload, it is compared with the starter. */
  | { kind: "comparison"; uploadId: number | null; opponents?: string[] | undefined };

export interface ExperimentSummary {
  id: number;
  request: ExperimentRequest;
  /** One that is "done" has a result, or else an error among its diagnostics. */
  status: "queued" | "running" | "done" | "stopped" | "failed";
}

/** What an experiment has found so far. */
export interface ExperimentResult {
  /** Those of the modules that it used. */
  revisions: string[];
  diagnostics?: Diagnostic[];
  gamesPlayed?: number;
  comparison?: ComparisonView;
}

export interface ExperimentView extends ExperimentSummary, ExperimentResult {
  /** From 1, while it is queued. */
  place?: number | undefined;
  usedMs: number;
  limitMs: number;
  /** Why it failed or was stopped. */
  reason?: string | undefined;
  /** How many can be fetched, by their numbers from 1. */
  replays: number;
}

export interface ComparisonView {
  verdict: Verdict;
  sentence: string;
  deals: number;
  against: string[];
  /** The draft, and then the other. */
  players: (Score & { label: string; faults: number })[];
  /** The games that show most, each with the numbers of its replays, by player. */
  highlights: { title: string; replays: (number | null)[] }[];
}

/** One request that a player met: the notifications since its last, and a question unless the game was over. */
export interface Move {
  question?: string | undefined;
  answer?: string | undefined;
  /** The number of that answer among the game's, as a replay's scenes count them. Absent if it was not legal. */
  answerNumber?: number | undefined;
  usedMs: number;
  console: string[];
}

/** A game as the team in one seat may see it. */
export interface OwnGame {
  report: GameReport;
  seat: number;
  moves?: Move[];
}
