import { foldName, sameName } from "../../../../validator/intake/names.js";
import {
  type Absence,
  gradeStudents,
  type Regraded,
  type StudentGrade,
} from "../../../contest/grading/grades.js";
import { bearsOn } from "../../../contest/grading/overrides.js";
import type { Student } from "../../../contest/grading/roster.js";

import type { TournamentResult } from "../../../contest/tournament/result.js";
import { plural } from "../../../base/show.js";

import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import type { RegradeRecord } from "../store/regrades.js";
import { Refused } from "../types.js";
import { type Policy, policyOf } from "./curves.js";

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
  const roster = course.roster;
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
  const lines = new Set(course.roster.filter(isIn).map(({ line }) => line));
  const other = graded.find((student) => lines.has(student.line) && !isIn(student))?.team;
  if (other === undefined) return;
  throw new Refused(
    "conflict",
    `Tournament ${record.id} was not for ${name}. It grades those students by ${other}, so regrade that.`,
  );
}

/** From today's roster and, unless others are being tried, its saved curve and its regrades. */
export function gradesOf(
  course: Course,
  record: TournamentRecord,
  policy: Policy = policyOf(course, record),
  regrades = appliedRegrades(course.regrades.ofTournament(record.id)),
): { grades: StudentGrade[]; warnings: string[] } {
  const roster = rosterOf(course, record, regrades);
  const isWithoutLeagues = record.teams !== undefined && roster.every(({ league }) => league === "");
  const weighted = isWithoutLeagues ? { ...policy, leagueWeight: 0 } : policy;
  const { grades, warnings } = gradeStudents(
    resultOf(record),
    { students: roster, titles: course.titles },
    weighted,
    { regrades, overrides: record.overrides, absenceOf: (name) => absenceOf(course, record, name) },
  );
  const leftOut = course.roster.length - roster.length;
  const partial = [
    leftOut > 0 && `It was not for all teams, so it gives no grade to ${plural(leftOut, "student")}.`,
    weighted.leagueWeight !== policy.leagueWeight &&
      "No student had both a team and a league in it, so the league's weight has no part in these grades.",
  ].filter((warning) => warning !== false);
  const lost = record.overrides
    .filter((override) => !roster.some((student) => bearsOn(override, student)))
    .map(({ subject }) => `The override for ${subject} matches nobody on the roster now, and has no effect.`);
  return { grades, warnings: [...partial, ...lost, ...warnings] };
}

/** For a team that had no entry. One that has uploads was late for its deadline, or for the start. */
export function absenceOf(
  { people, uploads }: Course,
  { field }: TournamentRecord,
  name: string,
): Absence | undefined {
  if (field?.teams?.every((other) => !sameName(other, name))) return "not enrolled";
  const team = people.team(name);
  return team && uploads.ofTeam(team).length > 0 ? "late" : undefined;
}
