import { realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { Refusal } from "../refusal.js";
import { filesOf, type FileTree } from "./file-tree.js";
import { folderTree } from "./folder-tree.js";
import { findMainModule, type MainModule } from "./main-module.js";
import { isArchiveName, isOtherArchiveName, isTeamName, moduleNameOf, teamNamed } from "./names.js";
import { zipTree } from "./zip-tree.js";

export interface OpenSubmission {
  tree: FileTree;
  main: MainModule;
}

/** Finds the main module of a file, folder or zip. Throws a `Refusal` if there is none. */
export async function openSubmission(path: string, team?: string): Promise<OpenSubmission> {
  const name = basename(resolve(path));
  if (statSync(path).isDirectory()) return openFolder(path, name, team);
  if (isArchiveName(name)) return openTree(await zipTree(path), basename(name, extname(name)), team);
  return openFile(path, name, team);
}

async function openFolder(path: string, name: string, team?: string): Promise<OpenSubmission> {
  const tree = folderTree(path);
  const files = filesOf(tree);
  const [archive, ...otherArchives] = files.filter(isArchiveName);
  // Course sites hand each upload out in a folder of its own.
  const hasNoMain = findMainModule(files, name, team) instanceof Refusal;
  if (archive !== undefined && otherArchives.length === 0 && hasNoMain) {
    const packed = await zipTree(join(path, archive));
    const byFolderName = findMainModule(filesOf(packed), name, team);
    if (!(byFolderName instanceof Refusal)) return { tree: packed, main: byFolderName };
    return openTree(packed, basename(archive, extname(archive)), team);
  }
  return openTree(tree, name, team);
}

function openTree(tree: FileTree, name: string, team?: string): OpenSubmission {
  const main = findMainModule(filesOf(tree), name, team);
  if (main instanceof Refusal) throw main;
  return { tree, main };
}

/** A lone file finds its submodules beside it. */
function openFile(path: string, name: string, team?: string): OpenSubmission {
  const moduleName = moduleNameOf(name);
  if (moduleName === undefined || !statSync(path).isFile()) {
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
  const file = realpathSync(path);
  return {
    tree: folderTree(dirname(file)),
    main: { team: teamNamed(team ?? moduleName), path: basename(file) },
  };
}
