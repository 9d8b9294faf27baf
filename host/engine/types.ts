import type { Call, LimitKind } from "../../sandbox/types.js";
import type { Question } from "./game.js";

export type FaultKind = "illegal-play" | "wrong-report" | "no-play" | "exception" | "limit" | "protocol";

/** Why a seat lost its game. Later releases may add kinds. */
export interface Fault {
  kind: FaultKind;
  /** Which, for a fault of that kind. Release 0.1 did not record it. */
  limit?: LimitKind;
  message: string;
  /** The routine that was running. Absent if the module was loading. */
  routine?: string;
  /** That routine with its arguments. */
  call?: string;
  /** Relative to the main module's folder. */
  file?: string;
  line?: number;
  /** The source around that line. */
  frame?: string;
  /** The player's own stack frames, innermost first. */
  trace?: string[];
  expected?: string;
  actual?: string;
  /** What the seat could see when it was asked. */
  table?: string;
}

/** All that a seat has not yet heard, and then the question. At the end of a game there is no question. */
export interface Request {
  seat: number;
  notices: readonly Call[];
  question?: Question;
}

export interface Reply {
  answer?: unknown;
  fault?: Fault;
}

export interface Seat {
  respond(request: Request): Reply;
}

export interface AsyncSeat {
  respond(request: Request): Reply | Promise<Reply>;
}

export interface SeatFault {
  seat: number;
  /** How many requests the seat had met before this one. */
  afterRequests: number;
  /** What it answered, if anything. */
  answer?: unknown;
  fault: Fault;
}

/** With its deal, enough to show a game again without any player's code. */
export interface Outcome {
  /** The codes of the legal answers, in the order given. A stand-in's follow from the rules. */
  moves: number[];
  points: number[];
  ranks: number[];
  faults: SeatFault[];
}
