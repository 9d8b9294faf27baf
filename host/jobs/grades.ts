import { type Gradebook, gradebookOf } from "../grading/gradebooks.js";
import { gradeStudents } from "../grading/grades.js";
import { MAX_ROSTER_BYTES, parseRoster } from "../grading/roster.js";
import { readSettingsFile } from "../settings/settings-file.js";
import { readUserFile } from "../settings/user-file.js";
import { finishedResult } from "../tournament/result.js";
import { RunFolder } from "../tournament/run/run-folder.js";

export interface GradesOptions {
  roster: string;
  /** Its `grades` replace those that the run recorded. */
  config?: string;
  title?: string;
}

export async function runGrades(
  path: string,
  { roster, config, title }: GradesOptions,
): Promise<Gradebook & { warnings: string[] }> {
  const run = await RunFolder.open(path);
  const policy = (config === undefined ? run.settings : readSettingsFile(run.game, config)).grades;
  const students = parseRoster(readUserFile(roster, "roster", MAX_ROSTER_BYTES), roster);
  const { grades, warnings } = gradeStudents(await finishedResult(run), students, policy);
  return { ...gradebookOf(run.game, policy, grades, title), warnings };
}
