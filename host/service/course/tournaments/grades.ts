import { foldName, sameName } from "../../../../validator/intake/names.js";
import {
  gradeStudents,
  namesStudent,
  type Regraded,
  type StudentGrade,
  withOverrides,
} from "../../../contest/grading/grades.js";
import { titleOf } from "../../../contest/grading/roster-teams.js";
import type { Student } from "../../../contest/grading/roster.js";
import type { Settings } from "../../../contest/settings/settings.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import { plural } from "../../../base/show.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import type { RegradeRecord } from "../store/regrades.js";
import { type Actor, Refused } from "../types.js";

export function resultOf({ id, result }: TournamentRecord): TournamentResult {
  if (!result) throw new Refused("conflict", `Tournament ${id} is not done.`);
  return result;
}

/** The newest first, so that it is the one that counts. */
export function appliedRegrades(records: readonly RegradeRecord[]): Regraded[] {
  return records.flatMap(({ status, team, score, reason }) =>
    status === "applied" && score ? [{ ...score, team, reason }] : [],
  );
}

/**
 * Today's roster, as far as the tournament was for it. A team that was not asked to play must not be graded as
 * absent, so a student with one of team and league in it is graded by that alone, and one with neither is left out.
 */
function rosterOf(course: Course, { teams }: TournamentRecord, regrades: readonly Regraded[]): Student[] {
  const roster = course.records.get("roster") ?? [];
  if (!teams) return roster;
  const chosen = new Set([...teams, ...regrades.map(({ team }) => team)].map(foldName));
  return roster.flatMap((student) => {
    const [team, league = ""] = [student.team, student.league].filter((name) => chosen.has(foldName(name)));
    return team === undefined ? [] : [{ ...student, team, league }];
  });
}

/** A regrade brings its team into a round. That must not change what a student there is graded by. */
export function requireRegradable(course: Course, record: TournamentRecord, name: string): void {
  const graded = rosterOf(course, record, appliedRegrades(course.regrades.ofTournament(record.id)));
  const isIn = ({ team, league }: Student): boolean => sameName(team, name) || sameName(league, name);
  const lines = new Set((course.records.get("roster") ?? []).filter(isIn).map(({ line }) => line));
  const other = graded.find((student) => lines.has(student.line) && !isIn(student))?.team;
  if (other === undefined) return;
  throw new Refused(
    "conflict",
    `Tournament ${record.id} was not for ${name}. It grades those students by ${other}, so regrade that.`,
  );
}

/** From today's roster and, unless others are being tried, today's curve and regrades. */
export function gradesOf(
  course: Course,
  record: TournamentRecord,
  policy: Settings["grades"] = course.settings.grades,
  regrades = appliedRegrades(course.regrades.ofTournament(record.id)),
): { grades: StudentGrade[]; warnings: string[] } {
  const roster = rosterOf(course, record, regrades);
  const isWithoutLeagues = record.teams !== undefined && roster.every(({ league }) => league === "");
  const weighted = isWithoutLeagues ? { ...policy, leagueWeight: 0 } : policy;
  const { grades, warnings } = gradeStudents(
    resultOf(record),
    { students: roster, titles: course.titles },
    weighted,
    regrades,
  );
  const leftOut = (course.records.get("roster") ?? []).length - roster.length;
  const partial = [
    leftOut > 0 && `It was not for all teams, so it gives no grade to ${plural(leftOut, "student")}.`,
    weighted.leagueWeight !== policy.leagueWeight &&
      "No student had both a team and a league in it, so the league's weight has no part in these grades.",
  ].filter((warning) => warning !== false);
  const lost = record.overrides
    .filter(
      ({ subject }) =>
        !grades.some(({ student }) => namesStudent(subject, student) || sameName(subject, student.team)),
    )
    .map(({ subject }) => `The override for ${subject} matches nobody on the roster now, and has no effect.`);
  return { grades: withOverrides(grades, record.overrides), warnings: [...partial, ...lost, ...warnings] };
}

/** A grade of null takes the override back. */
export function overrideGrade(
  course: Course,
  actor: Actor,
  record: TournamentRecord,
  { subject: given, grade, reason }: { subject: string; grade: number | null; reason: string },
): void {
  resultOf(record);
  const roster = rosterOf(course, record, appliedRegrades(course.regrades.ofTournament(record.id)));
  const students = roster.filter((student) => namesStudent(given, student));
  const { titles } = course;
  const titled = roster.find(({ team }) => sameName(titleOf(titles, team), given) && !sameName(team, given));
  const subject = students.length === 0 && titled ? titled.team : given;
  if (students.length > 1)
    throw new UsageError(`${subject} names ${students.length} students. Give an id or an e-mail address.`);
  if (grade !== null && students.length === 0 && !roster.some(({ team }) => sameName(team, subject))) {
    throw new Refused(
      "not-found",
      `This tournament grades no student or team ${subject}. For a league, override its teams or students.`,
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
