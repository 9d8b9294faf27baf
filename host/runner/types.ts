import type { Limits, Sample } from "../../sandbox/types.js";
import type { Game } from "../engine/game.js";
import type { Outcome } from "../engine/types.js";
import type { Player } from "../players/player.js";

/** What all the games of a batch share. */
export interface Conditions {
  game: Game;
  rules: unknown;
  limits: Limits;
  keepConsole: boolean;
  /** Each seat's log then has its `moves`, and on the counted clock its `samples`. */
  isProfiled?: true;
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
  /** These two by the clock of the limits. */
  slowestMoveMs: number;
  usedMs: number;
  cpuMs: number;
  /** For each request that it met: its time, and where its lines begin in `console`. */
  moves?: { usedMs: number; firstLine: number }[];
  samples?: Sample[];
  /** It spoilt its warm context, so the game was played again in fresh ones. */
  hasSpoiltContext?: true;
}

export interface PlayedGame {
  outcome: Outcome;
  /** By seat. */
  logs: SeatLog[];
}

/** Where games are played: in this machine's pool, or by the machines that serve a queue. */
export interface Runner {
  /** How many calls of `play` it takes to keep it busy. */
  readonly width: number;
  /** Yields the games in order. Every fault in them is confirmed. */
  play(conditions: Conditions, fixtures: readonly Fixture[]): AsyncGenerator<PlayedGame>;
  /** Whatever is being played then rejects. */
  close(): Promise<void>;
}

/** Plays games on one core. */
export interface Worker {
  readonly residentMb: number;
  /** Plays the first game, and then as many as it can begin within `sliceMs`. It stops after a game with a fault. */
  playSome(conditions: Conditions, fixtures: readonly Fixture[], sliceMs: number): Promise<PlayedGame[]>;
  /** Undefined if a player seems to fault. That spares the cost of confirming it. */
  playIfFaultless(conditions: Conditions, fixtures: readonly Fixture[]): Promise<PlayedGame[] | undefined>;
  close(): Promise<void>;
}
