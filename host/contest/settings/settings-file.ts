import { dirname, resolve } from "node:path";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { decodeText } from "../../../validator/intake/decode.js";
import type { Game } from "../../engine/game.js";
import { isHouseName } from "../../players/house.js";
import { isRemoteName } from "../../runner/tcp/sockets.js";
import { UsageError } from "../../base/usage-error.js";
import { parseSettings, type Settings } from "./settings.js";
import { readUserFile } from "../../base/user-file.js";

const MAX_BYTES = 2 ** 20;

/** Reads JSON as people write it: in any usual encoding, with comments and trailing commas. */
export const readJsonFile = (path: string): unknown =>
  parseJson(decodeText(readUserFile(path, "settings file", MAX_BYTES)), path);

export const readSettingsFile = (game: Game, path: string): Settings =>
  settingsFromFile(game, readJsonFile(path), path);

export function settingsFromFile(game: Game, input: unknown, path: string): Settings {
  const settings = parseSettings(game, input, path);
  // Paths in the file start from the file, so that it works from any folder.
  const house = settings.house.map((player) =>
    isHouseName(player) || isRemoteName(player) ? player : resolve(dirname(path), player),
  );
  return { ...settings, house };
}

export function parseJson(text: string, path: string): unknown {
  const complain = (offset: number, problem: string): UsageError => {
    const lines = text.slice(0, offset).split("\n");
    return new UsageError(
      `In ${path}, line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${problem}.`,
    );
  };
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    throw complain(0, "this is nested too deeply for settings");
  }
  const [error] = errors;
  if (text.trim() === "")
    throw new UsageError(`There is nothing in ${path}: it is empty. For the defaults, write {}.`);
  if (error || !root) throw complain(error?.offset ?? 0, `this is not JSON: ${syntaxProblem(text, error)}`);
  const repeated = repeatedKey(root);
  if (repeated) throw complain(repeated.offset, `the key ${JSON.stringify(repeated.value)} is given twice`);
  return getNodeValue(root);
}

function syntaxProblem(text: string, error: ParseError | undefined): string {
  if (!error) return "it holds no value";
  const found = text.slice(error.offset, error.offset + Math.min(error.length, 40));
  if (/['‘’“”„]/.test(found)) return `write straight double quotes in ${found}`;
  if (/[^\S\n\t ]/.test(found))
    return "it has a special space, such as a word processor makes; type an ordinary one";
  const words = printParseErrorCode(error.error)
    .replace(/(?<=.)[A-Z]/g, " $&")
    .toLowerCase();
  return found === "" ? `${words} at the end of the file` : `${words} at ${found}`;
}

function repeatedKey(node: Node): Node | undefined {
  const children = node.children ?? [];
  const keys = node.type === "object" ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const seen = new Set<unknown>();
  return (
    keys.find(({ value }) => seen.size === seen.add(value).size) ?? children.map(repeatedKey).find(Boolean)
  );
}
