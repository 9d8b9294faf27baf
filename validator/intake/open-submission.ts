import { posix } from "node:path";
import { MAX_ARCHIVE_DEPTH } from "../limits.js";
import { Refusal } from "../refusal.js";
import { filesOf, type FileTree, findFile } from "./file-tree.js";
import { findMainModule, guessMainModule, isFound, type MainModule, noMainModule } from "./main-module.js";
import {
  isArchiveName,
  isCourseName,
  isOtherArchiveName,
  isTeamName,
  moduleNameOf,
  teamNamed,
  teamNameFor,
  withoutCopyMark,
} from "./names.js";
import type { Submission } from "./submission.js";
import { zipTree } from "./zip-tree.js";

export interface OpenSubmission {
  tree: FileTree;
  main: MainModule;
}

/** Such as "Team-1", whose number is no mark of a copy. */
const NUMBERED_NAME = /^\p{L}+[ -]\d+$/u;

/** Finds the main module of a file, folder or zip. Throws a `Refusal` if there is none. */
export async function openSubmission(
  { name, tree, file }: Submission,
  team?: string,
): Promise<OpenSubmission> {
  if (file === undefined) return openTree(tree, [name], team, 0);
  if (isArchiveName(name)) return openTree(await zipTree(tree, file, { name }), [stemOfZip(name)], team, 1);
  const moduleName = moduleNameOf(name);
  if (moduleName === undefined) {
    throw new Refusal(
      isOtherArchiveName(name) ? "archive" : "no-main-module",
      `${name} is not a .ts file, a folder or a .zip.`,
      "Hand in your TypeScript files as they are, or packed as a zip.",
    );
  }
  return {
    tree,
    main: { team: teamNamed(team ?? (await teamOfModule(moduleName, tree, file))), path: file },
  };
}

const stemOfZip = (path: string): string => posix.basename(path).slice(0, -".zip".length);

/** `names` are those of the folder and the zips around the tree, the outermost first. Any may tell the team. */
async function openTree(
  tree: FileTree,
  names: string[],
  team: string | undefined,
  zipsAround: number,
): Promise<OpenSubmission> {
  const files = await filesOf(tree);
  const title = names.join(" ");
  const byNames = names.map((name) => findMainModule(files, name, team));
  const named = byNames.find(isFound) ?? byNames[0];
  if (isFound(named)) return { tree, main: named };

  const guessed = team === undefined && named === undefined ? guessMainModule(files, title) : undefined;
  const zips = files.filter(isArchiveName);
  const teamZips = zips.filter((path) => isCourseName(stemOfZip(withoutCopyMark(path))));
  const [zip, ...otherZips] = teamZips.length > 0 ? teamZips : zips;
  if (zip !== undefined && otherZips.length === 0) {
    try {
      if (zipsAround === MAX_ARCHIVE_DEPTH) throw nestedTooDeeply(zip);
      return await openTree(await zipTree(tree, zip), [...names, stemOfZip(zip)], team, zipsAround + 1);
    } catch (error) {
      // Beside a likely main module, the zip may well hold a report.
      if (!(error instanceof Refusal && isFound(guessed))) throw error;
    }
  }
  if (isFound(guessed)) return { tree, main: guessed };
  throw named ?? guessed ?? noMainModule(files, title, team);
}

const nestedTooDeeply = (zip: string): Refusal =>
  new Refusal(
    "too-large",
    `${zip} is a zip within ${MAX_ARCHIVE_DEPTH} zips, which is past the limit.`,
    "Unpack them, and hand in the .ts files or one zip of them.",
  );

async function teamOfModule(moduleName: string, tree: FileTree, file: string): Promise<string> {
  if (isTeamName(moduleName)) return moduleName;
  const original = withoutCopyMark(`${moduleName}.ts`);
  const team = moduleNameOf(original) ?? "";
  const isCopy = isTeamName(team) && !NUMBERED_NAME.test(moduleName);
  // Which of several copies should count is not for us to guess.
  if (isCopy && (await findFile(tree, original)) === file) return team;
  throw new Refusal(
    "no-main-module",
    `${moduleName}.ts is not named after a team: a team's name has only letters and digits.`,
    isCopy
      ? `Keep one copy, and name it ${original}.`
      : `Rename the file, such as to ${teamNameFor(moduleName) ?? "T11"}.ts.`,
  );
}
