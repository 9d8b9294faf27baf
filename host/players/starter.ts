import { ENVIRONMENT_DECLARATIONS, ENVIRONMENT_FILE } from "../../validator/compile/environment.js";
import type { Game } from "../engine/game.js";
import { kitOf } from "./kit.js";

export function starterFiles(game: Game, team: string): Record<string, string> {
  const { starter, declarations } = kitOf(game);
  const { parameterModule } = game.module;
  // For editors only: the validator has its own options, and ignores this file.
  const compilerOptions = {
    target: "ES2023",
    lib: ["ES2023"],
    module: "ESNext",
    moduleResolution: "Bundler",
    resolveJsonModule: true,
    allowImportingTsExtensions: true,
    types: [],
    strict: true,
    noEmit: true,
    paths: { [parameterModule]: [`./${parameterModule}.d.ts`] },
  };
  return {
    [`${team}.ts`]: starter,
    [`${parameterModule}.d.ts`]: declarations,
    [ENVIRONMENT_FILE]: ENVIRONMENT_DECLARATIONS,
    "tsconfig.json": `${JSON.stringify({ compilerOptions }, null, 2)}\n`,
  };
}
