import { basename, extname } from "node:path";
import { Refusal } from "../refusal.js";
import { filesOf, type FileTree } from "./file-tree.js";
import { findMainModule, type MainModule } from "./main-module.js";
import { isArchiveName, isOtherArchiveName, isTeamName, moduleNameOf, teamNamed } from "./names.js";
import type { Submission } from "./submission.js";
import { zipTree } from "./zip-tree.js";

export interface OpenSubmission {
  tree: FileTree;
  main: MainModule;
}

/** Finds the main module of a file, folder or zip. Throws a `Refusal` if there is none. */
export async function openSubmission(
  { name, tree, file }: Submission,
  team?: string,
): Promise<OpenSubmission> {
  if (file === undefined) return openFolder(tree, name, team);
  if (isArchiveName(name))
    return openTree(await zipTree(tree, file, name), basename(name, extname(name)), team);
  return { tree, main: { team: teamOfFile(name, team), path: file } };
}

async function openFolder(tree: FileTree, name: string, team?: string): Promise<OpenSubmission> {
  const files = await filesOf(tree);
  const [archive, ...otherArchives] = files.filter(isArchiveName);
  // Course sites hand each upload out in a folder of its own.
  const hasNoMain = findMainModule(files, name, team) instanceof Refusal;
  if (archive !== undefined && otherArchives.length === 0 && hasNoMain) {
    const packed = await zipTree(tree, archive);
    const byFolderName = findMainModule(await filesOf(packed), name, team);
    if (!(byFolderName instanceof Refusal)) return { tree: packed, main: byFolderName };
    return openTree(packed, basename(archive, extname(archive)), team);
  }
  return openTree(tree, name, team);
}

async function openTree(tree: FileTree, name: string, team?: string): Promise<OpenSubmission> {
  const main = findMainModule(await filesOf(tree), name, team);
  if (main instanceof Refusal) throw main;
  return { tree, main };
}

function teamOfFile(name: string, team?: string): string {
  const moduleName = moduleNameOf(name);
  if (moduleName === undefined) {
    throw new Refusal(
      isOtherArchiveName(name) ? "archive" : "no-main-module",
      `${name} is not a .ts file, a folder or a .zip.`,
      "Hand in your TypeScript files as they are, or packed as a zip.",
    );
  }
  if (team === undefined && !isTeamName(moduleName)) {
    throw new Refusal(
      "no-main-module",
      `${name} is not named after a team: a team's name has only letters and digits.`,
      "Rename the file, such as to T11.ts, or give --team.",
    );
  }
  return teamNamed(team ?? moduleName);
}
