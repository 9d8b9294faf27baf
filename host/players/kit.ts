import { readFileSync } from "node:fs";
import { builtFile } from "../../sandbox/built-files.js";
import type { Bundle } from "../../sandbox/types.js";
import type { ModuleContract } from "../../validator/types.js";
import type { Game } from "../engine/game.js";

/** The files of a game that are handed out or run as players. The build makes it from the game's folder. */
export interface Kit {
  /** Of the parameter module. */
  declarations: string;
  /** The source of a main module that qualifies. */
  starter: string;
  house: Record<string, Bundle>;
}

export function kitOf(game: Game): Kit {
  return JSON.parse(readFileSync(builtFile(`kits/${game.name}.json`), "utf8")) as Kit;
}

export function contractOf(game: Game): ModuleContract {
  const routines = game.module.routines.map(({ name }) => name);
  return { ...game.module, routines, declarations: kitOf(game).declarations };
}
