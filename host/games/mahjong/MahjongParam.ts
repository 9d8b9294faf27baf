// The host supplies these constants when a game starts. Their values may differ from game to game.

/** The most that a hand can score: 1000 in the standard game. */
export declare const ScoreLimit: number;
/** The most hands that are dealt, drawn ones included: 64 in the standard game. Sixteen wins end it sooner. */
export declare const MaxHands: number;

/** Bamboos, Characters and Circles (dots). */
export type Suit = "B" | "C" | "D";
export type Wind = "EW" | "SW" | "WW" | "NW";
/** Red, green and white. These end in "D" too, but are no Circles. */
export type Dragon = "RD" | "GD" | "WD";
/** There are four of each. Lists of tiles are sorted in this order. */
export type Tile = `${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}${Suit}` | Wind | Dragon;

/** A set that lies on the table for all to see. Only a kong can be both declared and concealed. */
export interface DeclaredSet {
  kind: "chow" | "pung" | "kong";
  tiles: Tile[];
  isConcealed: boolean;
}

/** Seats count from 1 and stay for the whole game. Play goes upward, and lists by seat start with seat 1. */
export interface HandStart {
  /** Counts from 1, drawn hands included. */
  hand: number;
  /** Yours. */
  seat: number;
  /** The seat that is East in this hand. The next one is South. */
  east: number;
  /** The seat that was East in the first hand. A round ends when it is East again. */
  firstEast: number;
  ownWind: Wind;
  roundWind: Wind;
  /** Yours: 14 for East, and 13 for the others. */
  tiles: Tile[];
  /** Left in the live wall: 69. */
  liveTiles: number;
  /** By seat. */
  scores: number[];
}

/** Every seat is told every event, its own deeds included. Later releases may add kinds. */
export type TableEvent =
  /** Only the seat that draws is told the tile. A loose tile also shortens the live wall. */
  | { kind: "draw"; seat: number; tile?: Tile; isLoose: boolean; liveTiles: number }
  | { kind: "discard"; seat: number; tile: Tile }
  /** The seat takes the tile that `from` has just discarded, and lays this set down. */
  | { kind: "claim"; seat: number; from: number; tile: Tile; set: DeclaredSet }
  /** Four held tiles, or one added to an exposed pung. That one may be robbed: then the hand ends, with no draw. */
  | { kind: "kong"; seat: number; tile: Tile; isAdded: boolean }
  /** Told when either of these changes. At the deal nobody is fishing, until this says so. */
  | { kind: "fishing"; seat: number; isFishing: boolean; isStanding: boolean };

/** What you hold when you are asked. It is a copy, which you may change. */
export interface Holding {
  /** Your concealed tiles. */
  tiles: Tile[];
  sets: DeclaredSet[];
}

export interface Turn extends Holding {
  /** The tile that you have just drawn, which is among `tiles`. null after a claim, and in East's first turn. */
  drawn: Tile | null;
  /** The tiles of which you may declare a kong now. */
  kongs: Tile[];
}

/** What `TakeTurn` returns. After a kong you draw a loose tile, and are asked again. */
export interface Move {
  kind: "discard" | "kong";
  tile: Tile;
}

export interface Offer extends Holding {
  tile: Tile;
  from: number;
  /** The tile is no discard, but is being added to a pung. */
  isRobbing: boolean;
  /** All that you may answer, in the order of priority. The last is a pass, and there is at least one other. */
  claims: Claim[];
}

/** What `ClaimTile` returns. A chow is named by its lowest tile. */
export type Claim = { kind: "mahjong" | "kong" | "pung" | "pass" } | { kind: "chow"; lowest: Tile };

/** One part of a winning hand, as it was scored. A special hand is one group of fourteen. */
export interface Group {
  kind: "chow" | "pung" | "kong" | "pair" | "special";
  tiles: Tile[];
  isConcealed: boolean;
}

export interface Scoring {
  /** The arrangement that scores best, with the declared sets. */
  groups: Group[];
  points: { reason: string; points: number }[];
  doubles: { reason: string; doubles: number }[];
  /** The names of the limit hands that it is, special hands included. With one, there are no points or doubles. */
  limitHands: string[];
  score: number;
}

export interface Win extends Scoring {
  seat: number;
  tile: Tile;
  source: "deal" | "wall" | "loose" | "discard" | "robbed";
  /** The seat that discarded the tile, or whose kong was robbed. */
  from: number | null;
}

export interface HandResult {
  ending: "win" | "empty-wall" | "three-claims";
  /** null in a drawn hand. */
  win: Win | null;
  /** By seat: what each gains, or below 0 pays. They sum to 0. */
  payments: number[];
  /** By seat, after the payments. */
  scores: number[];
  isLastHand: boolean;
}

/** The routines that a player's main module exports. */
export interface Player {
  StartHand: (start: HandStart) => void;
  Inform: (event: TableEvent) => void;
  /** Discard a tile, or declare a kong. A hand that your own draw completes wins unasked. */
  TakeTurn: (turn: Turn) => Move;
  /** You are asked only if you can claim the tile. Another's claim may come before yours: `Inform` tells. */
  ClaimTile: (offer: Offer) => Claim;
  EndHand: (result: HandResult) => void;
}
