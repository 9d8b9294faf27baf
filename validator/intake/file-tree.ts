import { posix } from "node:path";
import { isClutter, sameName, withoutCopyMark } from "./names.js";

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** A folder, an archive or an upload. Paths are relative to its root, which is ".", and use "/". */
export interface FileTree {
  /** The root on disk; absent for the others. */
  readonly folder?: string;
  /** Sorted by name; empty if there is no such folder. */
  list(folder: string): Promise<TreeEntry[]>;
  sizeOf(file: string): Promise<number>;
  read(file: string): Promise<Buffer>;
}

const MAX_DEPTH = 12;
const MAX_FOLDERS = 2000;

export const byName = (a: TreeEntry, b: TreeEntry): number => (a.name < b.name ? -1 : 1);

/** The paths of the files, the shallowest first. The search gives up on trees that no team would make. */
export async function filesOf(tree: FileTree): Promise<string[]> {
  const files: string[] = [];
  const folders = [{ path: ".", depth: 0 }];
  for (const { path, depth } of folders) {
    for (const { name, isFolder } of await tree.list(path)) {
      if (isClutter(name)) continue;
      if (!isFolder) files.push(posix.join(path, name));
      else if (depth < MAX_DEPTH && folders.length < MAX_FOLDERS) {
        folders.push({ path: posix.join(path, name), depth: depth + 1 });
      }
    }
  }
  return files;
}

/** The file, or the folder, at `path` as the tree spells it, which may differ in case or by the mark of a copy. */
export async function findFile(
  tree: FileTree,
  path: string,
  { isFolder = false } = {},
): Promise<string | undefined> {
  const names = path.split("/");
  let found = ".";
  for (const [index, name] of names.entries()) {
    const wantsFolder = isFolder || index < names.length - 1;
    const entries = (await tree.list(found)).filter((entry) => entry.isFolder === wantsFolder);
    const entry = entryNamed(entries, name);
    if (!entry) return undefined;
    found = posix.join(found, entry.name);
  }
  return found;
}

function entryNamed(entries: TreeEntry[], name: string): TreeEntry | undefined {
  const named = entries.find((e) => e.name === name) ?? entries.find((e) => sameName(e.name, name));
  if (named) return named;
  const copies = entries.filter((entry) => sameName(withoutCopyMark(entry.name), name));
  return copies.length === 1 ? copies[0] : undefined;
}

/** One folder of a tree, as a tree of its own. */
export const subtree = (tree: FileTree, folder: string): FileTree => ({
  list: (path) => tree.list(posix.join(folder, path)),
  sizeOf: (path) => tree.sizeOf(posix.join(folder, path)),
  read: (path) => tree.read(posix.join(folder, path)),
});

export interface TreeFile {
  size: number;
  read(): Promise<Buffer>;
}

/** A tree of just these files, by their paths. */
export function treeOf(files: ReadonlyMap<string, TreeFile>): FileTree {
  const folders = new Map<string, Map<string, boolean>>();
  for (const file of files.keys()) {
    for (let path = file; path !== "."; path = posix.dirname(path)) {
      const members = folders.get(posix.dirname(path)) ?? new Map<string, boolean>();
      const isKnown = members.size > 0;
      folders.set(posix.dirname(path), members.set(posix.basename(path), path !== file));
      if (isKnown) break;
    }
  }

  function fileAt(path: string): TreeFile {
    const file = files.get(path);
    if (!file) throw new RangeError(`There is no file ${path}`);
    return file;
  }

  return {
    list: (folder) =>
      Promise.resolve(
        [...(folders.get(folder) ?? [])].map(([name, isFolder]) => ({ name, isFolder })).sort(byName),
      ),
    sizeOf: (path) => Promise.resolve(fileAt(path).size),
    read: (path) => fileAt(path).read(),
  };
}
