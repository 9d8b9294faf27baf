import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../sandbox/built-files.js";
import { UsageError } from "../base/usage-error.js";
import { writeNewFiles } from "../base/user-file.js";
import { isGameName } from "../games/load-game.js";
import { isBuiltIn } from "../games/registry.js";
import { editorFiles } from "./game-types.js";

/** The example's name, which gives way to the new game's. */
const EXAMPLE = { folder: "docs/examples/auction", name: '"auction"', title: "Auction" };

export interface NewGameResult {
  game: string;
  dir: string;
  files: string[];
}

/** Writes all of its files, or none if any of them is there already. */
export function runNewGame(name: string, dir = name): NewGameResult {
  if (!isGameName(name))
    throw new UsageError(
      `A game's name is up to 40 letters, digits and hyphens, such as crazy-eights, and not "${name}".`,
    );
  if (isBuiltIn(name)) throw new UsageError(`${name} is a built-in game. Choose another name.`);
  const words = name.split("-").map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const renamed = (text: string): string =>
    text.replace(new RegExp(`${EXAMPLE.name}|${EXAMPLE.title}(Param)?`, "g"), (found, isModule?: string) =>
      found === EXAMPLE.name ? `"${name}"` : isModule ? `${words.join("")}Param` : words.join(" ").trim(),
    );
  const source = packageFile(EXAMPLE.folder);
  const example = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(source, path)).isFile())
    .sort()
    .map((path): [string, string] => [
      renamed(path).replaceAll("\\", "/"),
      renamed(readFileSync(join(source, path), "utf8")),
    ]);
  const files = { ...Object.fromEntries(example), ...editorFiles(example.map(([path]) => path)) };
  writeNewFiles(dir, files, "The game");
  return { game: name, dir, files: Object.keys(files) };
}
