// What a worker's process is asked, and what it answers.
import type { Call, Delivery, InstanceSetup, Limits } from "../../../sandbox/types.js";
import type { Mistake } from "../../engine/game-error.js";
import type { Mode } from "../../players/player.js";
import type { SentConditions } from "../sent-conditions.js";
import type { Fixture, PlayedGame } from "../types.js";

/** Plays the games in order, up to the first one with a fault, or until `sliceMs` have passed. Players go by their keys. */
export interface PlayBatch {
  type: "play";
  conditions: SentConditions;
  fixtures: Fixture<string>[];
  /** The text of the game's package, if this process has not met it. */
  newGame: string | undefined;
  /** The players that this process has not met. */
  newPlayers: Map<string, Program>;
  /** Whether to record the game and the seat before each call, so that a crash can be blamed. It slows light games. */
  marksSeats: boolean;
  sliceMs: number;
  /** Above this resident size, idle isolates are dropped. */
  cacheMb: number;
}

export interface Program {
  code: string;
  mode: Mode;
}

export interface BatchResult {
  /** The games without a fault. */
  played: PlayedGame[];
  /** The seats that faulted in the next game, if any. */
  suspects: number[];
}

/** These three serve one seat of a game that is refereed elsewhere. */
export interface OpenSeat {
  type: "open";
  seat: number;
  code: string;
  setup: InstanceSetup;
  limits: Limits;
}

export interface DeliverCalls {
  type: "deliver";
  seat: number;
  calls: readonly Call[];
  interruptAfterMs?: number;
}

export interface CloseSeats {
  type: "close";
}

export type WorkerRequest = PlayBatch | OpenSeat | DeliverCalls | CloseSeats;
export type WorkerResponse = BatchResult | { mistake: Mistake } | Delivery | null;
