import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rename } from "node:fs/promises";
import { basename, join } from "node:path";
import Database from "better-sqlite3";
import { UNFINISHED_SUFFIX } from "../../base/durable.js";
import { LOCK } from "../../base/lock.js";
import { RunFolder } from "../../contest/tournament/run/run-folder.js";
import { UsageError } from "../../base/usage-error.js";
import { DATABASE_FILE } from "./store/database.js";

export const RUNS_FOLDER = "runs";

/**
 * Copies a course while its server runs. The database goes first, as one snapshot, so every tournament that the
 * copy calls done has its whole folder; one that was under way resumes from what was copied.
 */
export async function backUp(folder: string, destination: string): Promise<void> {
  if (!existsSync(join(folder, DATABASE_FILE))) throw new UsageError(`There is no course in ${folder}.`);
  const present = await mkdir(destination, { recursive: true, mode: 0o700 }).then(
    () => readdir(destination),
    () => undefined,
  );
  if (present?.length !== 0) throw new UsageError(`${destination} must be a new or empty folder.`);

  const copy = join(destination, DATABASE_FILE);
  const database = new Database(join(folder, DATABASE_FILE), { readonly: true });
  try {
    database.prepare("VACUUM INTO ?").run(copy + UNFINISHED_SUFFIX);
  } finally {
    database.close();
  }
  const runs = join(folder, RUNS_FOLDER);
  const filter = (path: string): boolean => basename(path) !== LOCK && !path.endsWith(UNFINISHED_SUFFIX);
  for (const name of existsSync(runs) ? await readdir(runs) : []) {
    if (RunFolder.existsAt(join(runs, name)))
      await cp(join(runs, name), join(destination, RUNS_FOLDER, name), { recursive: true, filter });
  }
  // A backup that was cut short is no course.
  await rename(copy + UNFINISHED_SUFFIX, copy);
}
