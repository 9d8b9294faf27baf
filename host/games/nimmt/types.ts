import type * as NimmtParam from "./NimmtParam.js";
import type { Card, Stack } from "./NimmtParam.js";

export type { Card, Player, Stack } from "./NimmtParam.js";

export type Constants = Record<keyof typeof NimmtParam, number>;

export interface Deal {
  constants: Constants;
  /** By face, from face 1. */
  bulls: number[];
  /** As many as the game may last. */
  rounds: Round[];
}

/** Faces: of each stack with its top last, and of each seat's hand. */
export interface Round {
  stacks: number[][];
  hands: number[][];
}

/** What an onlooker who sees every hand would note. Stacks count from 0. */
export type GameEvent =
  | { kind: "round"; round: number; stacks: Stack[]; hands: Card[][]; stackHeight: number }
  | { kind: "fault"; seat: number }
  | { kind: "reveal"; turn: number; cards: Card[] }
  | Placing;

export interface Placing {
  kind: "place";
  seat: number;
  card: Card;
  stack: number;
  /** Why the card took the stack and did not join it, and what that stack held. */
  taking?: { reason: "full" | "too-low"; bulls: number };
  isStandIn: boolean;
  /** The seat's bulls after this. */
  points: number;
}

/** As a replay gets it. Verdicts of release 0.1 counted no answers. */
export type RecordedEvent = GameEvent & { answers?: number };
