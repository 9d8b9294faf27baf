import type * as MahjongParam from "./MahjongParam.js";
import type {
  Claim,
  DeclaredSet,
  HandResult,
  HandStart,
  Move,
  TableEvent,
  Tile,
  Win,
  Wind,
} from "./MahjongParam.js";

export type * from "./MahjongParam.js";

export type Constants = Record<keyof typeof MahjongParam, number>;

/** All that a win's score depends on. */
export interface WinningHand {
  /** Without the winning tile. In a hand that was dealt complete, any tile may be named as that. */
  concealed: readonly Tile[];
  sets: readonly DeclaredSet[];
  tile: Tile;
  source: Win["source"];
  ownWind: Wind;
  roundWind: Wind;
  isStanding: boolean;
  /** The live wall is empty after the winning tile was drawn or discarded. */
  isWallEmpty: boolean;
  isEastsFirstDiscard: boolean;
  /** In the winner's last turn, the winning tile included. */
  looseTiles: number;
  limit: number;
}

/** What an onlooker who sees every tile would note: a hand record's `positions`. Here a draw has its tile. */
export type OnlookerEvent =
  | (Omit<HandStart, "seat" | "ownWind" | "tiles"> & { kind: "deal"; tiles: Tile[][] })
  | TableEvent
  | { kind: "fault"; seat: number }
  | (HandResult & { kind: "end" });

export interface Deal {
  limit: number;
  /** Most walls are never needed, so each is shuffled from this only when its hand begins. */
  seed: string;
  /** One for each hand that the game may last: the number of a shuffle, or an arranged wall. */
  walls: (number | Arrangement)[];
}

export interface Arrangement {
  /** All 136, from the front of the wall. */
  tiles: Tile[];
  script?: Script;
}

/** Opponents that play at random would spoil a scenario, so the game plays these seats itself. */
export interface Script {
  seats: number[];
  cues: Cue[];
}

/** What a scripted seat does with a tile whenever it may. Otherwise it gives the default answer. */
export type Cue = { seat: number; tile: Tile } & (Claim | Pick<Move, "kind">);

export type Observer = (event: OnlookerEvent) => void;

/** As a replay gets it. Verdicts of release 0.1 counted no answers. */
export type RecordedEvent = OnlookerEvent & { answers?: number };
