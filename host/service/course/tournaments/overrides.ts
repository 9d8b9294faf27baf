import { UsageError } from "../../../base/usage-error.js";
import {
  bearsOn,
  namesStudent,
  namesTeam,
  type Override,
  type Subject,
} from "../../../contest/grading/overrides.js";
import { titleOf } from "../../../contest/grading/roster-teams.js";
import type { Student } from "../../../contest/grading/roster.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import { type Actor, Refused } from "../types.js";
import { gradesOf } from "./grades.js";

/** A grade of null takes the override back. */
export type OverrideRequest = Omit<Override, "grade"> & { grade: number | null };

export interface OfferedOverride extends Override {
  from: Pick<TournamentRecord, "id" | "name">;
}

export function overrideGrade(
  course: Course,
  actor: Actor,
  record: TournamentRecord,
  request: OverrideRequest,
): void {
  const { grade, reason } = request;
  const roster = gradesOf(course, record).grades.map(({ student }) => student);
  // One that is stored can be taken back as it stands, whomever it names by now.
  const stored =
    grade === null &&
    record.overrides.find(
      (old) =>
        old.subject === request.subject && old.kind === request.kind && old.student === request.student,
    );
  const { team, ...meant } = stored
    ? { ...stored, team: teamOf(stored, roster) }
    : subjectOf(course, roster, request);
  const { subject } = meant;
  const others = record.overrides.filter((other) =>
    stored ? other !== stored : !isSame(other, meant, roster),
  );
  if (grade !== null && team === undefined)
    throw new Refused("not-found", `This tournament grades no student, team or league ${subject}.`);
  if (grade === null && others.length === record.overrides.length)
    throw new Refused("not-found", `${subject} has no override.`);
  const make = (): { detail: string } => {
    course.records.updateTournament(record.id, {
      overrides: grade === null ? others : [{ ...meant, grade, reason }, ...others],
    });
    return { detail: `tournament ${record.id}, ${subject}: ${grade ?? "taken back"}, because: ${reason}` };
  };
  course.act(actor, "override", make, team);
}

/** Those of other tournaments, the newest first, for whoever is graded here and has none. */
export function offeredOverrides(
  { records }: Course,
  record: TournamentRecord,
  roster: readonly Student[],
): OfferedOverride[] {
  const all = records
    .wholeTournaments()
    .flatMap(({ id, name, overrides }) => overrides.map((override) => ({ ...override, from: { id, name } })));
  return all.filter(
    (override, index) =>
      roster.some((student) => bearsOn(override, student)) &&
      ![...record.overrides, ...all.slice(0, index)].some((other) => isSame(other, override, roster)),
  );
}

/** One from before format 6 that names just one student becomes theirs, before a new roster changes who that is. */
export function withNumber(override: Override, roster: readonly Student[]): Override {
  const [only, ...others] = roster.filter((student) => bearsOn(override, student));
  return only && others.length === 0 && namesStudent(override, only)
    ? { ...override, kind: "student", student: only.number }
    : override;
}

/** A student has one override, under whichever of their names it was given. */
const isSame = (a: Subject, b: Subject, roster: readonly Student[]): boolean =>
  (a.kind !== "student" && namesTeam(b, a.subject)) ||
  roster.some((student) => namesStudent(a, student) && namesStudent(b, student));

const teamOf = (subject: Subject, roster: readonly Student[]): string | undefined =>
  roster.find((student) => namesStudent(subject, student))?.team ??
  roster.flatMap(({ team, league }) => [team, league]).find((name) => namesTeam(subject, name));

/** `team` is the one that it concerns, and is absent if it names nobody. */
function subjectOf(
  { titles }: Course,
  roster: readonly Student[],
  given: Subject,
): Subject & { team?: string } {
  const { subject } = given;
  const students = roster.filter((student) => namesStudent(given, student));
  const groups = roster.flatMap(({ team, league }) => [team, league]);
  const named = groups.find((name) => namesTeam(given, name));
  const [student] = students;
  if (student && named !== undefined)
    throw new UsageError(
      `${subject} is both a team and a student. Say which, with "kind": "team" or "student".`,
    );
  if (students.length > 1)
    throw new UsageError(`${subject} names ${students.length} students. Give an id or an e-mail address.`);
  if (student) return { subject, kind: "student", student: student.number, team: student.team };
  if (named !== undefined) return { subject, kind: "team", team: named };
  const team = groups.find((name) => namesTeam(given, titleOf(titles, name)));
  return team === undefined ? { subject, kind: given.kind } : { subject: team, kind: "team", team };
}
