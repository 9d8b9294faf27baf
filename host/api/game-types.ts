// What an editor needs in a game's folder. Cardroom itself reads none of it.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { builtFile } from "../../sandbox/built-files.js";
import { GAME_COMPILER_OPTIONS } from "../../validator/game/libraries.js";
import { UsageError } from "../base/usage-error.js";
import { writeNewFiles } from "../base/user-file.js";

const TYPES_FOLDER = ".cardroom";
const PROJECT_FILE = "tsconfig.json";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** `names` are those of the folder's own files. The types of zod and Preact stay where Cardroom is installed. */
export function editorFiles(names: readonly string[]): Record<string, string> {
  const declared = dirname(builtFile("host/engine/public/game.js"));
  const declarations = readdirSync(declared)
    .filter((name) => name.endsWith(".d.ts"))
    .map((name): [string, string] => [`${TYPES_FOLDER}/${name}`, readFileSync(join(declared, name), "utf8")]);
  const installed = (name: string): string =>
    dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  const parameterModules = names.flatMap((name) => /^(\w+Param)\.ts$/.exec(name)?.[1] ?? []);
  const paths = {
    "cardroom/*": ["./*.d.ts"],
    ...Object.fromEntries(parameterModules.map((name) => [name, [`../${name}.ts`]])),
    zod: [installed("zod")],
    preact: [installed("preact")],
    "preact/*": [join(installed("preact"), "*")],
  };
  const compilerOptions = { ...GAME_COMPILER_OPTIONS, lib: [...GAME_COMPILER_OPTIONS.lib, "DOM"], paths };
  return {
    ...Object.fromEntries(declarations),
    [`${TYPES_FOLDER}/${PROJECT_FILE}`]: json({ compilerOptions }),
    [`${TYPES_FOLDER}/.gitignore`]: "*\n",
    ...(!names.includes(PROJECT_FILE) && {
      [PROJECT_FILE]: json({ extends: `./${TYPES_FOLDER}/${PROJECT_FILE}` }),
    }),
  };
}

/** Writes `.cardroom/` anew. A `tsconfig.json` that is there stays as it is. */
export function runGameTypes(folder: string): { dir: string; files: string[] } {
  if (!existsSync(join(folder, "game.ts")))
    throw new UsageError(`${folder} is not a game's folder: it has no game.ts.`);
  const files = editorFiles(readdirSync(folder));
  rmSync(join(folder, TYPES_FOLDER), { recursive: true, force: true });
  writeNewFiles(folder, files, "The types");
  return { dir: folder, files: Object.keys(files) };
}
