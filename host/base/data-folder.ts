import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export const DATABASE_FILE = "course.sqlite";
export const RUNS_FOLDER = "runs";

export function isRunOfCourse(run: string): boolean {
  const parent = dirname(resolve(run));
  return basename(parent) === RUNS_FOLDER && existsSync(join(dirname(parent), DATABASE_FILE));
}
