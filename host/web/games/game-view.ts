import type { VNode } from "preact";
import type { GameReport } from "../../engine/transcript.js";

/** One moment of a replay. */
export interface Scene {
  /** What has just happened, in a sentence. */
  caption: string;
  /** The seat that faults at this moment. */
  faultOf?: number;
  draw(): VNode;
}

/** How a game looks: its scenes, from the deal to the last move. The viewer does the rest. */
export type GameView = (game: GameReport) => Scene[];
