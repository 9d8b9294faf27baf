import { posix } from "node:path";
import { isClutter, sameName } from "./names.js";

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** A folder or an archive. Paths are relative to its root, which is ".", and use "/". */
export interface FileTree {
  /** The root on disk; absent for an archive. */
  readonly folder?: string;
  /** Sorted by name; empty if there is no such folder. */
  list(folder: string): TreeEntry[];
  sizeOf(file: string): number;
  read(file: string): Promise<Buffer>;
}

const MAX_DEPTH = 12;
const MAX_FOLDERS = 2000;

export const byName = (a: TreeEntry, b: TreeEntry): number => (a.name < b.name ? -1 : 1);

/** The paths of the files, the shallowest first. The search gives up on trees that no team would make. */
export function filesOf(tree: FileTree, root = "."): string[] {
  const files: string[] = [];
  const folders = [{ path: root, depth: 0 }];
  for (const { path, depth } of folders) {
    for (const { name, isFolder } of tree.list(path)) {
      if (isClutter(name)) continue;
      if (!isFolder) files.push(posix.join(path, name));
      else if (depth < MAX_DEPTH && folders.length < MAX_FOLDERS) {
        folders.push({ path: posix.join(path, name), depth: depth + 1 });
      }
    }
  }
  return files;
}

/** The file at `path` as the tree spells it, which may differ in case. */
export function findFile(tree: FileTree, path: string): string | undefined {
  const names = path.split("/");
  let found = ".";
  for (const [index, name] of names.entries()) {
    const entries = tree.list(found).filter(({ isFolder }) => isFolder === index < names.length - 1);
    const entry = entries.find((e) => e.name === name) ?? entries.find((e) => sameName(e.name, name));
    if (!entry) return undefined;
    found = posix.join(found, entry.name);
  }
  return found;
}
