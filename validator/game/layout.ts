// Which file of a game's folder is what. Paths are from the folder, with "/".
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isClutter } from "../intake/names.js";
import { GameProblems, missing } from "./problems.js";
import { VIEW_KINDS, type ViewKind } from "./types.js";

export const RULES_FILE = "game.ts";
export const STARTER_FILE = "starter.ts";
export const RULES_TEXT_FILE = "rules.md";

export interface Layout {
  folder: string;
  parameterFile: string;
  /** House players, and their helpers. */
  house: string[];
  views: [ViewKind, string][];
  tests: string[];
}

export function layoutOf(folder: string): Layout {
  const names = namesIn(folder);
  const [parameterFile, ...others] = names.filter((name) => /^\w+Param\.ts$/.test(name));
  const problems = [
    ...(names.includes(RULES_FILE)
      ? []
      : [missing(RULES_FILE, "It has `export default defineGame({ ... })`.")]),
    ...(parameterFile ? [] : [missing("<Name>Param.ts", "It has `export interface Player`.")]),
    ...(names.includes(STARTER_FILE)
      ? []
      : [missing(STARTER_FILE, "It is a legal player, as students get it.")]),
    ...others.map((file) => ({
      severity: "error" as const,
      code: "module-name" as const,
      message: `A game has one parameter module, and ${parameterFile ?? ""} is named like one too.`,
      file,
    })),
  ];
  if (!parameterFile || problems.length > 0) throw new GameProblems(problems);
  return {
    folder,
    parameterFile,
    house: namesIn(join(folder, "house"))
      .filter((name) => /(?<!\.d|\.test)\.ts$/.test(name))
      .map((name) => `house/${name}`),
    views: VIEW_KINDS.map((kind): [ViewKind, string] => [kind, `views/${kind}.tsx`]).filter(([, file]) =>
      existsSync(join(folder, file)),
    ),
    tests: names.filter((name) => name.endsWith(".test.ts")),
  };
}

function namesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).filter((name) => !isClutter(name)).sort();
}
