import { sameName } from "../../../../validator/intake/names.js";
import {
  gradeStudents,
  namesStudent,
  type StudentGrade,
  withOverrides,
} from "../../../contest/grading/grades.js";
import type { Settings } from "../../../contest/settings/settings.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import { type Actor, Refused } from "../types.js";

export function resultOf({ id, result }: TournamentRecord): TournamentResult {
  if (!result) throw new Refused("conflict", `Tournament ${id} is not done.`);
  return result;
}

/** From today's roster and, unless another is being tried, today's curve. */
export function gradesOf(
  course: Course,
  record: TournamentRecord,
  policy: Settings["grades"] = course.settings.grades,
): { grades: StudentGrade[]; warnings: string[] } {
  const { grades, warnings } = gradeStudents(resultOf(record), course.records.get("roster") ?? [], policy);
  const lost = record.overrides
    .filter(
      ({ subject }) =>
        !grades.some(({ student }) => namesStudent(subject, student) || sameName(subject, student.team)),
    )
    .map(({ subject }) => `The override for ${subject} matches nobody on the roster now, and has no effect.`);
  return { grades: withOverrides(grades, record.overrides), warnings: [...lost, ...warnings] };
}

/** A grade of null takes the override back. */
export function overrideGrade(
  course: Course,
  actor: Actor,
  record: TournamentRecord,
  { subject, grade, reason }: { subject: string; grade: number | null; reason: string },
): void {
  resultOf(record);
  const roster = course.records.get("roster") ?? [];
  const students = roster.filter((student) => namesStudent(subject, student));
  if (students.length > 1)
    throw new UsageError(`${subject} names ${students.length} students. Give an id or an e-mail address.`);
  if (grade !== null && students.length === 0 && !roster.some(({ team }) => sameName(team, subject))) {
    throw new Refused(
      "not-found",
      `The roster has no student or team ${subject}. For a league, override its teams or students.`,
    );
  }
  // A student has one override, under whichever of their names it was given.
  const others = record.overrides.filter(
    (override) =>
      !sameName(override.subject, subject) &&
      !students.some((student) => namesStudent(override.subject, student)),
  );
  if (grade === null && others.length === record.overrides.length)
    throw new Refused("not-found", `${subject} has no override.`);
  course.act(actor, "override", () => {
    course.records.updateTournament(record.id, {
      overrides: grade === null ? others : [{ subject, grade, reason }, ...others],
    });
    return { detail: `tournament ${record.id}, ${subject}: ${grade ?? "taken back"}, because: ${reason}` };
  });
}
