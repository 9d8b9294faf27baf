// What a worker's process is asked, and what it answers.
import type { Call, Delivery, InstanceSetup, Limits } from "../../../sandbox/types.js";
import type { Conditions, Fixture, Mode, PlayedGame } from "../types.js";

/** Plays the games in order, up to the first one with a fault. Players go by their keys. */
export interface PlayBatch {
  type: "play";
  conditions: Conditions;
  fixtures: Fixture<string>[];
  /** The players that this process has not met. */
  newPlayers: Map<string, Program>;
  /** Whether to mark the game and the seat before each call, which slows light games by a sixth. */
  namesSeats: boolean;
}

export interface Program {
  code: string;
  mode: Mode;
}

export interface BatchResult {
  /** The games without a fault. */
  played: PlayedGame[];
  /** The seats that faulted in the next game, if there is one. */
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
export type WorkerResponse = BatchResult | Delivery | null;
