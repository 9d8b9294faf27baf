import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Makes a folder and those above it, and says whether it is new. */
export function makeFolder(path: string, mode?: number): boolean {
  try {
    return mkdirSync(path, { recursive: true, mode }) !== undefined;
  } catch (error) {
    // With `recursive`, Node calls a read-only or full disk "no such file or directory". Without, it gives the cause.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") mkdirSync(firstMissing(resolve(path)));
    throw error;
  }
}

const firstMissing = (path: string): string =>
  existsSync(dirname(path)) || dirname(path) === path ? path : firstMissing(dirname(path));
