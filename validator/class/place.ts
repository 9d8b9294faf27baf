import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { filesOf, subtree, treeOf } from "../intake/file-tree.js";
import { isClutter } from "../intake/names.js";
import { type NamedFile, type Submission, submissionAt } from "../intake/submission.js";
import { zipTree } from "../intake/zip-tree.js";
import { MAX_CLASS_ARCHIVE_BYTES } from "../limits.js";

/** A file or a folder, on disk or in the zip of a class. */
export interface Place extends Submission {
  /** How a user names it. It may lead through a zip, as submissions.zip/T11.ts does. */
  path: string;
  isFolder: boolean;
  /** Itself, or the zip that it lies in. */
  pathOnDisk: string;
  /** How a user names a file of its tree. */
  pathOf(file: string): string;
}

export function placeOnDisk(path: string): Place {
  // A broken link is kept, so that its team does not go missing unnoticed.
  const exists = existsSync(path);
  const submission = exists ? submissionAt(path) : { name: basename(path), tree: treeOf(new Map()) };
  const isFolder = exists && statSync(path).isDirectory();
  const pathOf = (file: string): string =>
    file === submission.file ? path : join(isFolder ? path : dirname(path), file);
  return { ...submission, path, isFolder, pathOnDisk: path, pathOf };
}

/** A file that was uploaded, as if it lay on disk by that name. */
export function placeInMemory({ name, content }: NamedFile): Place {
  const tree = treeOf(new Map([[name, { size: content.length, read: () => Promise.resolve(content) }]]));
  return { name, tree, file: name, path: name, isFolder: false, pathOnDisk: name, pathOf: () => name };
}

/** A zip as a folder. Throws a `Refusal` if it cannot be read. */
export async function unzipped({ name, tree, file = name, path, pathOnDisk }: Place): Promise<Place> {
  return {
    name: name.slice(0, -".zip".length),
    tree: await zipTree(tree, file, { name, maxBytes: MAX_CLASS_ARCHIVE_BYTES }),
    path,
    isFolder: true,
    pathOnDisk,
    pathOf: (inner) => join(path, inner),
  };
}

/** What lies directly in a folder, by name. */
export async function membersOf(folder: Place): Promise<Place[]> {
  const { tree, path, pathOnDisk } = folder;
  // Unlike a team's tree, a class's follows links out of it: they are the staff's.
  if (tree.folder !== undefined) {
    const names = readdirSync(path).filter((name) => !isClutter(name));
    return names.sort().map((name) => placeOnDisk(join(path, name)));
  }
  const entries = (await tree.list(".")).filter(({ name }) => !isClutter(name));
  return entries.map(({ name, isFolder }) => {
    const member = { name, path: join(path, name), isFolder, pathOnDisk };
    return isFolder
      ? { ...member, tree: subtree(tree, name), pathOf: (file) => join(member.path, file) }
      : { ...member, tree, file: name, pathOf: (file) => join(path, file) };
  });
}

export async function pathsIn(place: Place): Promise<string[]> {
  return place.isFolder ? (await filesOf(place.tree)).map((file) => place.pathOf(file)) : [place.path];
}
