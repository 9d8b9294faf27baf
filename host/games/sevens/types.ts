import type * as MCPParam from "./MCPParam.js";

export type { Play, Player } from "./MCPParam.js";

export type Constants = { -readonly [Name in keyof typeof MCPParam]: number };

export interface Card {
  symbol: string;
  suit: string;
}

/** The two values that a symbol permits. */
export type Values = readonly [number, number];

export type Rewards = readonly [divisible: number, holdsDigit: number, both: number];

/** Something that the dealer does. */
export type DealerAct =
  | { kind: "values"; symbol: string; values: Values }
  | { kind: "colour"; suit: string; colour: string }
  | { kind: "rewards"; rewards: Rewards }
  /** One card to each seat, so that hands stay equal. */
  | { kind: "hands"; cards: readonly Card[] }
  /** The card counts the first or the second value that its symbol has at that time. */
  | { kind: "table"; card: Card; choice: 0 | 1 };

/** All that the dealer will do in one game. */
export interface Deal {
  seats: number;
  constants: Constants;
  informSelf: boolean;
  opening: readonly DealerAct[];
  /** `afterTurns` counts cards played, from 1. An act that is due after the last card never happens. */
  duringPlay: readonly { afterTurns: number; act: DealerAct }[];
}

/** What one seat may know when it is to play. */
export interface View {
  hand: readonly Card[];
  total: number;
  values: ReadonlyMap<string, Values>;
  rewards: Rewards;
  constants: Constants;
}
