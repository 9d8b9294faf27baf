import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../sandbox/host-error.js";
import { ENVIRONMENT_DECLARATIONS } from "../../validator/compile/environment.js";
import { sameName } from "../../validator/intake/names.js";
import type { Game } from "../engine/game.js";
import { kitOf } from "../players/kit.js";
import { requireTeamName } from "../players/submissions.js";
import { UsageError } from "../base/usage-error.js";

export interface InitResult {
  team: string;
  dir: string;
  files: string[];
}

/** Writes all of the starter's files, or none if any of them is there already. */
export function runInit(game: Game, team: string, dir = team): InitResult {
  requireTeamName(team);
  if (sameName(team, game.module.parameterModule))
    throw new UsageError(`${team} is the host's module, so no team can have that name.`);
  const files = starterFiles(game, team);
  const taken = Object.keys(files).filter((name) => existsSync(join(dir, name)));
  if (taken.length > 0)
    throw new UsageError(`${dir} already holds ${taken.join(", ")}. Nothing was written.`);
  try {
    mkdirSync(dir, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text, { flag: "wx" });
  } catch (error) {
    throw new UsageError(`The starter cannot be written to ${dir}: ${messageOf(error)}.`);
  }
  return { team, dir, files: Object.keys(files) };
}

export function starterFiles(game: Game, team: string): Record<string, string> {
  const { starter, declarations } = kitOf(game);
  const { parameterModule } = game.module;
  // For editors only: the validator has its own options, and ignores this file.
  const compilerOptions = {
    target: "ES2022",
    lib: ["ES2022"],
    module: "ES2022",
    moduleResolution: "Bundler",
    allowImportingTsExtensions: true,
    types: [],
    strict: true,
    noEmit: true,
    paths: { [parameterModule]: [`./${parameterModule}.d.ts`] },
  };
  return {
    [`${team}.ts`]: starter,
    [`${parameterModule}.d.ts`]: declarations,
    "sandbox.d.ts": ENVIRONMENT_DECLARATIONS,
    "tsconfig.json": `${JSON.stringify({ compilerOptions }, null, 2)}\n`,
  };
}
