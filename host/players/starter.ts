import {
  EDITOR_OPTIONS,
  ENVIRONMENT_DECLARATIONS,
  ENVIRONMENT_FILE,
} from "../../validator/compile/environment.js";
import type { Game } from "../engine/game.js";
import { PACKAGE_FILE } from "../games/game-folder.js";
import { packageText } from "../games/stored-game.js";

export const SETTINGS_FILE = "course.json";
const GAME_FOLDER = "game";
export const STORED_GAME = `${GAME_FOLDER}/${PACKAGE_FILE}`;

/** It carries a course's own game, and any `settings`, so that `qualify` at home agrees with the server. */
export function starterFiles(game: Game, team: string, settings?: object): Record<string, string> {
  const { starter, declarations, parameterModule, isBuiltIn, rulesText } = game.package;
  const named = { game: isBuiltIn ? game.name : `./${GAME_FOLDER}`, ...settings };
  // For editors and tests only: the validator has its own options. Editors take the ".js" to mean the ".d.ts".
  const compilerOptions = {
    ...EDITOR_OPTIONS,
    paths: { [parameterModule]: [`./${parameterModule}.js`] },
  };
  return {
    [`${team}.ts`]: starter,
    [`${parameterModule}.d.ts`]: declarations,
    [ENVIRONMENT_FILE]: ENVIRONMENT_DECLARATIONS,
    "tsconfig.json": `${JSON.stringify({ compilerOptions }, null, 2)}\n`,
    ...((settings ?? !isBuiltIn) && { [SETTINGS_FILE]: `${JSON.stringify(named, null, 2)}\n` }),
    ...(!isBuiltIn && { [STORED_GAME]: packageText(game.package) }),
    ...(!isBuiltIn && rulesText !== undefined && { [`${GAME_FOLDER}/rules.md`]: rulesText }),
  };
}
