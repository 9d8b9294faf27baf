import { type Gradebook, gradebookOf } from "../contest/grading/gradebooks.js";
import { entrantsOf, gradeStudents } from "../contest/grading/grades.js";
import { MAX_ROSTER_BYTES, parseRoster } from "../contest/grading/roster.js";
import { countedRegrades } from "../contest/regrade/counted.js";
import { readSettingsFile } from "../contest/settings/settings-file.js";
import { readUserFile } from "../base/user-file.js";
import { finishedResult } from "../contest/tournament/result.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";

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
  const file = readUserFile(roster, "roster", MAX_ROSTER_BYTES);
  const result = await finishedResult(run);
  const counted = await countedRegrades(run);
  const read = parseRoster(file, roster, entrantsOf(result, counted.regrades));
  const { grades, warnings } = gradeStudents(result, read, policy, counted);
  return {
    ...gradebookOf(run.game, policy, grades, title),
    warnings: [...read.warnings, ...counted.warnings, ...warnings],
  };
}
