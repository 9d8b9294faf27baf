import { readFileSync, statSync } from "node:fs";
import { messageOf } from "../../sandbox/host-error.js";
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
