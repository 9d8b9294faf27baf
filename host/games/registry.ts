import { evolution } from "./evolution/index.js";
import type { Game } from "../engine/game.js";
import { mahjong } from "./mahjong/index.js";
import { nimmt } from "./nimmt/index.js";
import { sevens } from "./sevens/index.js";

/** The first is the default. */
export const GAMES: readonly [Game, ...Game[]] = [sevens, nimmt, evolution, mahjong];

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name);
}
