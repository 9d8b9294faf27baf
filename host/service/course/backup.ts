import { existsSync } from "node:fs";
import { cp, readdir, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { UNFINISHED_SUFFIX } from "../../base/durable.js";
import { LOCK } from "../../base/lock.js";
import { makeFolder } from "../../base/make-folder.js";
import { loadSqlite } from "../../base/sqlite.js";
import { EARLIER_GAMES, RunFolder } from "../../contest/tournament/run/run-folder.js";
import { explainStorage, storageProblem } from "../../base/storage-problem.js";
import { UsageError } from "../../base/usage-error.js";
import { DATABASE_FILE, RUNS_FOLDER } from "../../base/data-folder.js";

const UNFINISHED = DATABASE_FILE + UNFINISHED_SUFFIX;
/** The database is removed last, since it marks the others as ours. */
const OWN_FILES = [RUNS_FOLDER, `${UNFINISHED}-journal`, UNFINISHED];

/**
 * Copies a course while its server runs. The database goes first, as one snapshot, so every tournament that the
 * copy calls done has its whole folder; one that was under way resumes from what was copied.
 */
export async function backUp(folder: string, destination: string): Promise<void> {
  if (!existsSync(join(folder, DATABASE_FILE))) throw new UsageError(`There is no course in ${folder}.`);
  try {
    await requireVacant(destination);
    await copyCourse(folder, destination).catch(async (error: unknown) => {
      await removeUnfinished(destination);
      throw error;
    });
  } catch (error) {
    throw explainStorage(error, `The backup cannot be written to ${destination}`);
  }
}

/** What a backup that was cut short leaves is no obstacle. */
async function requireVacant(destination: string): Promise<void> {
  const refusal = new UsageError(`${destination} must be a new or empty folder.`);
  try {
    makeFolder(destination, 0o700);
  } catch (error) {
    throw storageProblem(error) ? error : refusal;
  }
  const present = await readdir(destination);
  if (present.length === 0) return;
  if (!present.includes(UNFINISHED) || !present.every((name) => OWN_FILES.includes(name))) throw refusal;
  await removeUnfinished(destination);
}

async function removeUnfinished(destination: string): Promise<void> {
  for (const name of OWN_FILES) await rm(join(destination, name), { recursive: true, force: true });
}

async function copyCourse(folder: string, destination: string): Promise<void> {
  const copy = join(destination, UNFINISHED);
  const Sqlite = loadSqlite();
  const database = new Sqlite(join(folder, DATABASE_FILE), { readonly: true });
  try {
    database.prepare("VACUUM INTO ?").run(copy);
  } finally {
    database.close();
  }
  const runs = join(folder, RUNS_FOLDER);
  const filter = (path: string): boolean =>
    ![LOCK, EARLIER_GAMES].includes(basename(path)) && !path.endsWith(UNFINISHED_SUFFIX);
  for (const name of existsSync(runs) ? await readdir(runs) : []) {
    if (RunFolder.existsAt(join(runs, name)))
      await cp(join(runs, name), join(destination, RUNS_FOLDER, name), { recursive: true, filter });
  }
  // A backup that was cut short is no course.
  await rename(copy, join(destination, DATABASE_FILE));
}
