import { randomBytes } from "node:crypto";

/** How the tables of one server are run. docs/live-tables.md states each figure. */
export interface TableTerms {
  maxTables: number;
  /** For one answer. */
  turnMs: number;
  /** After each move, so that people can follow the computer's. */
  momentMs: number;
  /** The longest that a result is shown. */
  restMs: number;
  /** How long a seat is kept for a lost connection: during a game, and before it. */
  awayMs: number;
  awayWhileWaitingMs: number;
  /** How long a table may wait for its start. */
  waitingMs: number;
  /** So many timeouts in a row count as leaving. */
  maxTimeouts: number;
  newSeed(): string;
}

export const STANDARD_TERMS: TableTerms = {
  maxTables: 10,
  turnMs: 60_000,
  momentMs: 700,
  restMs: 45_000,
  awayMs: 180_000,
  awayWhileWaitingMs: 20_000,
  waitingMs: 30 * 60_000,
  maxTimeouts: 5,
  newSeed: () => randomBytes(16).toString("hex"),
};
