import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type FileTree, treeOf } from "./file-tree.js";
import { folderTree } from "./folder-tree.js";
import { belongsTo, isArchiveName, moduleNameOf } from "./names.js";

/** What a team handed in: a whole tree, or one file in it. */
export interface Submission {
  /** The name of that folder or file, which may tell the team. */
  name: string;
  tree: FileTree;
  /** A lone module finds its submodules beside it. */
  file?: string;
}

export interface NamedFile {
  name: string;
  content: Buffer;
}

/** A file, folder or zip on disk. */
export function submissionAt(path: string): Submission {
  const name = basename(resolve(path));
  const stats = statSync(path);
  if (stats.isDirectory()) return { name, tree: folderTree(path) };
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) return { name, tree: treeOf(new Map()) };
  const real = realpathSync(path);
  return { name, tree: folderTree(dirname(real)), file: basename(real) };
}

/** The files of an upload, which never touch the disk. */
export function submissionOf(team: string, files: readonly NamedFile[]): Submission {
  const tree = treeOf(
    new Map(
      files.map(({ name, content }) => [
        name,
        { size: content.length, read: () => Promise.resolve(content) },
      ]),
    ),
  );
  // A browser renames a second download to "T11 (1).ts". Alone, that is plainly the main module.
  const [only, ...others] = files.map(({ name }) => name);
  const standsAlone =
    only !== undefined &&
    others.length === 0 &&
    (isArchiveName(only) || belongsTo(team, moduleNameOf(only) ?? ""));
  return standsAlone ? { name: basename(only), tree, file: only } : { name: team, tree };
}
