// The games that come with Cardroom. The build makes a package of each folder here, as it would of a teacher's.
import { readFileSync } from "node:fs";
import { builtFile } from "../../sandbox/built-files.js";
import type { Game } from "../engine/game.js";
import { gameFromText } from "./stored-game.js";

export const BUILT_IN = ["sevens", "nimmt", "evolution", "mahjong"] as const;
export const [DEFAULT_GAME] = BUILT_IN;

export type BuiltInName = (typeof BUILT_IN)[number];

export const isBuiltIn = (name: string): name is BuiltInName => BUILT_IN.some((known) => known === name);

const loaded = new Map<string, Game>();

export function builtInGame(name: BuiltInName): Game {
  const game = loaded.get(name) ?? gameFromText(readFileSync(builtFile(`games/${name}.json`), "utf8"));
  loaded.set(name, game);
  return game;
}

export const builtInGames = (): Game[] => BUILT_IN.map(builtInGame);
