import type * as MahjongParam from "./MahjongParam.js";
import type { DeclaredSet, HandResult, HandStart, TableEvent, Tile, Win, Wind } from "./MahjongParam.js";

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
