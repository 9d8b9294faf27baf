import type { Bundle, Limits } from "../../sandbox/types.js";
import type { Outcome } from "../engine/types.js";

/**
 * How a player's games are kept apart: by a fresh context for each, which is the meaning, or by a warm context
 * that no game can change, which is faster.
 */
export type Mode = "fresh" | "warm";

/** A player that is ready to take a seat. */
export interface Player {
  team: string;
  bundle: Bundle;
  bundleHash: string;
  sourceHash: string;
  /** Where its main module lies, unless that is in an archive. */
  sourceFolder?: string;
  /** Default: "fresh". */
  mode?: Mode;
}

/** What all the games of a batch share. */
export interface Conditions {
  game: string;
  rules: unknown;
  limits: Limits;
  keepConsole: boolean;
}

/** One game to be played. */
export interface Fixture<Seated = Player> {
  seed: string;
  /** By seat. null seats an opponent that plays at random. */
  players: readonly (Seated | null)[];
  /** If absent, it follows from the rules and the seed. */
  deal?: unknown;
}

/** What one seat printed and spent in one game. */
export interface SeatLog {
  console: string[];
  slowestMoveMs: number;
  cpuMs: number;
  /** It spoilt its warm context, so the game was played again in fresh ones. */
  hasSpoiltContext?: true;
}

export interface PlayedGame {
  outcome: Outcome;
  /** By seat. */
  logs: SeatLog[];
}

/** Plays games in order. A consumer that stops at a fault is spared the games after it. */
export interface GameRunner {
  play(conditions: Conditions, fixtures: readonly Fixture[]): AsyncGenerator<PlayedGame>;
  playOne(conditions: Conditions, fixture: Fixture): Promise<PlayedGame>;
  close(): Promise<void>;
}
