// What a replay's view is given. A report holds several replays, so a position has only what has changed.
import type { Holdings } from "../types.js";

export interface SpeciesAt {
  seat: number;
  species: number;
}

/** The table after one step. Its texts call each player "seat N". */
export interface Position {
  caption: string;
  /** What followed from the step, in order. */
  effects: string[];
  turn: number;
  startingSeat: number;
  wateringHole: number;
  deck: number;
  /** By seat: how it differs from the position before, or at first from an empty seat. */
  changes: Partial<Holdings>[];
  /** Who took the step, and with which species if it was a feeding. */
  actor?: { seat: number; species?: number };
  /** Indexes in an attack are those of the position before, since either species may have died out. */
  defender?: SpeciesAt;
  faultOf?: number;
  answers?: number;
}

export const EMPTY_SEAT: Readonly<Holdings> = { bag: 0, species: [], cards: [] };

export function changesFrom(before: Holdings, after: Holdings): Partial<Holdings> {
  const differs = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[field as keyof Holdings]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}

export const withChanges = (seats: readonly Holdings[], { changes }: Position): Holdings[] =>
  changes.map((changed, index) => ({ ...EMPTY_SEAT, ...seats[index], ...changed }));
