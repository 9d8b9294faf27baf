import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { byName, type FileTree, type TreeEntry } from "./file-tree.js";

/** Reads only what it is asked for, since a lone file may sit in a huge folder. */
export function folderTree(path: string): FileTree {
  const root = realpathSync(path);
  const listings = new Map<string, TreeEntry[]>();

  function entriesOf(folder: string): TreeEntry[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => admit(folder, entry));
    } catch {
      return [];
    }
  }

  /** Leaves out devices, pipes, and links that lead out of the submission, such as to another team. */
  function admit(folder: string, entry: Dirent): TreeEntry[] {
    try {
      const target = entry.isSymbolicLink() ? realpathSync(join(folder, entry.name)) : undefined;
      if (target !== undefined && !target.startsWith(root + sep)) return [];
      const kind = target === undefined ? entry : statSync(target);
      return kind.isFile() || kind.isDirectory() ? [{ name: entry.name, isFolder: kind.isDirectory() }] : [];
    } catch {
      return [];
    }
  }

  return {
    folder: root,
    list(folder) {
      const listing = listings.get(folder) ?? entriesOf(join(root, folder)).sort(byName);
      listings.set(folder, listing);
      return Promise.resolve(listing);
    },
    sizeOf: async (file) => (await stat(join(root, file))).size,
    read: (file) => readFile(join(root, file)),
  };
}
