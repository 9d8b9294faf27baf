import { sameName } from "../../../validator/intake/names.js";
import { loginOf } from "./roster-student.js";
import type { Student } from "./roster.js";

export const SUBJECT_KINDS = ["student", "team"] as const;

/** A grade that staff set by hand. A league's takes the place of its part, and the others of the whole grade. */
export interface Override {
  /** A team or a league, or a student's id, login, e-mail address or name. */
  subject: string;
  /** "team" for a league too. Those of formats 1 to 5 have none, and stand for whatever they name. */
  kind?: (typeof SUBJECT_KINDS)[number] | undefined;
  /** The student's number. Where there is one, it says who is meant, and the subject is only for people to read. */
  student?: number | undefined;
  grade: number;
  reason: string;
}

export type Subject = Pick<Override, "subject" | "kind" | "student">;

/** What staff can call a student, the surest first. */
const namesOf = (student: Student): string[] =>
  [student.id || student.canvasId, loginOf(student), student.email, student.name].filter(Boolean);

export const namesStudent = ({ subject, kind, student: number }: Subject, student: Student): boolean =>
  number !== undefined
    ? number === student.number
    : kind !== "team" && namesOf(student).some((name) => sameName(name, subject));

export const namesTeam = ({ subject, kind }: Subject, team: string): boolean =>
  kind !== "student" && sameName(subject, team);

export const bearsOn = (subject: Subject, student: Student): boolean =>
  namesStudent(subject, student) || namesTeam(subject, student.team) || namesTeam(subject, student.league);

/** A student's own wins over the team's. */
export const overrideOf = (overrides: readonly Override[], student: Student): Override | undefined =>
  overrides.find((override) => namesStudent(override, student)) ??
  overrides.find((override) => namesTeam(override, student.team));

export const leagueOverride = (overrides: readonly Override[], { league }: Student): Override | undefined =>
  overrides.find((override) => namesTeam(override, league));
