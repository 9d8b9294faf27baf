// A game's folder holds its sources, or else, as in a team's starter, its package.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildApart } from "../../validator/game/builder.js";
import type { BuiltGame } from "../../validator/game/types.js";
import type { Diagnostic } from "../../validator/types.js";
import { UsageError } from "../base/usage-error.js";
import type { Game } from "../engine/game.js";
import { BUILT_IN, builtInGame, isBuiltIn } from "./registry.js";
import { gameFromText, packageText } from "./stored-game.js";

/** Not `.json`, so that no check of a starter takes it for one of the team's modules. */
export const PACKAGE_FILE = "game.package";

export class GameRejected extends UsageError {
  constructor(
    folder: string,
    readonly diagnostics: Diagnostic[],
  ) {
    super([`The game in ${folder} cannot be built.`, ...diagnostics.map(showProblem)].join("\n\n"));
  }
}

function showProblem({ file, line, message, frame, advice }: Diagnostic): string {
  const place = file === undefined ? "" : `${line === undefined ? file : `${file}:${line}`}: `;
  return [place + message, frame, advice].filter(Boolean).join("\n");
}

/** A built-in game's name, or else the path of a folder. This runs the game's code. */
export async function openGame(nameOrPath: string): Promise<Game> {
  if (isBuiltIn(nameOrPath)) return builtInGame(nameOrPath);
  const stored = join(nameOrPath, PACKAGE_FILE);
  if (!existsSync(stored) || existsSync(join(nameOrPath, "game.ts")))
    return gameFromText(packageText((await buildFolder(nameOrPath)).package));
  try {
    return gameFromText(readFileSync(stored, "utf8"));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
    throw new UsageError(`${stored} is damaged. Download the starter again.`);
  }
}

export async function buildFolder(folder: string): Promise<BuiltGame> {
  if (!existsSync(folder))
    throw new UsageError(
      `There is no game "${folder}". There is: ${BUILT_IN.join(", ")}, or the path of a game's folder.`,
    );
  if (!statSync(folder).isDirectory()) throw new UsageError(`${folder} is a file. Give the game's folder.`);
  const build = await buildApart(folder);
  if ("diagnostics" in build) throw new GameRejected(folder, build.diagnostics);
  return build;
}
