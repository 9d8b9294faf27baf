import { posix } from "node:path";
import type { FileTree } from "../intake/file-tree.js";
import { isClutter, isCourseName, sameName } from "../intake/names.js";

const MAX_SUBFOLDERS = 20;

/**
 * The files beside a module and one folder down, among which to look for what an error misses. It goes no further,
 * since a lone file may sit in a huge folder, and it leaves out what is plainly another team's.
 */
export async function filesNear(tree: FileTree, path: string, team: string): Promise<string[]> {
  const isForeign = (name: string): boolean => {
    const owner = /^\D\d+/.exec(name)?.[0] ?? "";
    return isClutter(name) || (isCourseName(owner) && !sameName(owner, team));
  };
  const pathsIn = async (folder: string, wantsFolders: boolean): Promise<string[]> =>
    (await tree.list(folder))
      .filter(({ name, isFolder }) => isFolder === wantsFolders && !isForeign(name))
      .map(({ name }) => posix.join(folder, name));

  const home = posix.dirname(path);
  const folders = [home, ...(await pathsIn(home, true)).slice(0, MAX_SUBFOLDERS)];
  const files: string[][] = [];
  for (const folder of folders) files.push(await pathsIn(folder, false));
  return files.flat();
}

/** How the module at `importer` would name the one at `path`. */
export function specifierFor(path: string, importer: string): string {
  const relative = posix.relative(posix.dirname(`/${importer}`), `/${path}`).replace(/(\.d)?\.ts$/i, "");
  return relative.startsWith("../") ? relative : `./${relative}`;
}
