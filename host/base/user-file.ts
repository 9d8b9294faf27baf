import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../../sandbox/host-error.js";
import { listed } from "./show.js";
import { UsageError } from "./usage-error.js";

/** Reads a small file that a user named. `what` is its role, such as "settings file". */
export function readUserFile(path: string, what: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new UsageError(`${path} is a folder, not a ${what}.`);
    if (stats.size > maxBytes)
      throw new UsageError(`${path} is too large for a ${what}: the limit is ${maxBytes / 2 ** 20} MB.`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const isMissing = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new UsageError(
      isMissing ? `There is no ${what} ${path}.` : `The ${what} ${path} cannot be read: ${messageOf(error)}.`,
    );
  }
}

/** Writes a file that a user named, unless it is one of the files that the same command has read. */
export function writeUserFile(path: string, text: string, inputs: readonly string[]): void {
  try {
    const input = inputs.find((other) => identityOf(other) === identityOf(path));
    if (input !== undefined)
      throw new UsageError(`Writing ${path} would replace ${input}. Name another file.`);
    writeFileSync(path, text);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${path} cannot be written: ${messageOf(error)}.`);
  }
}

/** Writes them all, or none if any of them is there already. `what` begins a sentence about them. */
export function writeNewFiles(folder: string, files: Record<string, string>, what: string): void {
  const taken = Object.keys(files).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0)
    throw new UsageError(`${folder} already holds ${listed(taken)}. Nothing was written.`);
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text, { flag: "wx" });
    }
  } catch (error) {
    throw new UsageError(`${what} cannot be written to ${folder}: ${messageOf(error)}.`);
  }
}

/** The same under any spelling of the path, and through links. */
function identityOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev}:${stats.ino}` : path;
}
