import { Command, Option } from "commander";
import { plural } from "../../base/show.js";
import { writeUserFile } from "../../base/user-file.js";
import {
  GRADEBOOK_FORMATS,
  type GradebookFormat,
  gradedIn,
  writeGradebook,
} from "../../contest/grading/gradebooks.js";
import { checkImport } from "../../contest/grading/import-check.js";
import { loginOf } from "../../contest/grading/roster-student.js";
import { feedbackFor } from "../../contest/grading/feedback.js";
import type { StudentGrade } from "../../contest/grading/grades.js";
import { type GradesOptions, runGrades } from "../../api/grades.js";
import { nonEmpty, type OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { safeLine } from "../text.js";

type Flags = GradesOptions & OutputFlags & { format: GradebookFormat; out?: string };

const EXAMPLES = `
Students without a team, and teams without students, are reported on stderr.

Examples:
  cardroom grades runs/final --roster class.csv --out grades.csv
  cardroom grades runs/final --roster class.csv --format canvas --title "Project 2" --out canvas.csv`;

export const grades = new Command("grades")
  .summary("turn a tournament into grades")
  .description("Puts each team's score through the curve, and prints a grade for each student.")
  .argument("<run>", "the folder of a finished run")
  .requiredOption(
    "--roster <file>",
    "CSV or TSV, with a row for each student and a column for the team",
    nonEmpty,
  )
  .addOption(
    new Option("--format <name>", "ours, ours for Excel, or a gradebook's")
      .choices(GRADEBOOK_FORMATS)
      .default("csv"),
  )
  .option("--title <text>", 'the column in the gradebook (default: such as "Sevens tournament")', nonEmpty)
  .option("--out <file>", "where to write the grades (default: stdout)", nonEmpty)
  .option("--config <file>", "settings whose grades replace those that the run recorded", nonEmpty)
  .addHelpText("after", EXAMPLES)
  .action((run: string, flags: Flags) =>
    // The run, not the flags, says which game the settings are for.
    respond({ ...flags, config: undefined }, async (job) => {
      const { warnings, ...book } = await runGrades(run, flags);
      const { format, out, json, roster, config } = flags;
      if (out !== undefined || !json) warnings.push(...checkImport(format, book));
      const file = writeGradebook(format, book);
      if (out !== undefined) writeUserFile(out, file, [roster, config ?? []].flat());
      const text =
        out === undefined
          ? file.trimEnd()
          : `Wrote ${plural(gradedIn(book).length, "grade")} to ${safeLine(out)}.`;
      for (const warning of warnings) job.notice(`warning: ${warning}`);
      return { json: { students: book.grades.map(asJson), warnings }, text: () => text };
    }),
  );

function asJson(entry: StudentGrade): object {
  const { student, team = null, league = null, grade = null } = entry;
  const { name, id, email } = student;
  return { name, id, login: loginOf(student), email, grade, team, league, feedback: feedbackFor(entry) };
}
