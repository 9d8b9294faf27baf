import { foldName, sameName } from "../../../validator/intake/names.js";
import { compareText } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { labelOf } from "../../contest/grading/roster-student.js";
import { describeTeam, titleOf, type Titles } from "../../contest/grading/roster-teams.js";
import { describeStudent, parseRoster, type Student } from "../../contest/grading/roster.js";
import { matchStudents } from "../../contest/grading/same-student.js";
import type { Course } from "./course.js";
import { membersOf } from "./links.js";
import { withNumber } from "./tournaments/overrides.js";
import type { Actor, Enrolled } from "./types.js";

export interface ImportedRoster {
  /** Only a new team has a token. */
  teams: { team: string; title: string; token?: string }[];
  warnings: string[];
}

export function importRoster(course: Course, actor: Actor, file: Buffer): ImportedRoster {
  const { students, titles, warnings } = parseRoster(file, "file");
  const named = students.flatMap(({ team, league }) => [team, league]).filter(Boolean);
  const names = new Map(named.map((name) => [foldName(name), name]));
  const oldTitles = course.titles;
  const leaving = course.people.teams().filter(({ name }) => !names.has(foldName(name)));
  const { teams } = course.act(actor, "roster", () => {
    const detail = describeChange(course.roster, students);
    replaceStudents(course, students);
    course.records.set("titles", [...[...oldTitles].filter(([name]) => !names.has(name)), ...titles]);
    const enrolled = course.people.enrol([...names.values()].sort(compareText));
    course.studentLinks.keepOnly(membersOf(course));
    return { teams: enrolled, detail };
  });
  return {
    teams: teams.map((entry) => ({ ...entry, title: titleOf(titles, entry.team) })),
    warnings: [
      ...warnings,
      ...students
        .filter(({ team }) => team === "")
        .map((student) => `${describeStudent(student)} has no team.`),
      ...leaving.map(
        ({ name }) =>
          `${describeTeam(name, titleOf(oldTitles, name))} has no students now, and is out of the course. ` +
          "Its uploads are kept.",
      ),
      ...teams.flatMap(({ team, token }) =>
        token === undefined ? noteOnTitle(team, oldTitles, titles) : [],
      ),
    ],
  };
}

/** Each keeps the number that they had, so that their links and overrides stay theirs. */
function replaceStudents(course: Course, students: readonly Student[]): void {
  const { records, roster } = course;
  for (const { id, overrides } of records.wholeTournaments())
    records.updateTournament(id, { overrides: overrides.map((override) => withNumber(override, roster)) });
  const known = knownStudents(course);
  const matches = matchStudents(known, students);
  const staying = new Set(matches.values());
  let last = known.reduce((highest, { number }) => Math.max(highest, number), 0);
  records.set(
    "roster",
    students.map((student) => ({ ...student, number: matches.get(student)?.number ?? ++last })),
  );
  records.set(
    "formerStudents",
    known.filter((student) => !staying.has(student)),
  );
}

export const knownStudents = ({ roster, records }: Course): Enrolled[] => [
  ...roster,
  ...(records.get("formerStudents") ?? []),
];

/** "Team 1.1" and "Team 11" have one name, and may yet be different people. */
function noteOnTitle(team: string, oldTitles: Titles, titles: Titles): string[] {
  const [before, after] = [titleOf(oldTitles, team), titleOf(titles, team)];
  return sameName(before, after)
    ? []
    : [`"${after}" has the link and the uploads of "${before}", since both are ${team}.`];
}

/** For the audit log. */
function describeChange(oldStudents: readonly Student[], students: readonly Student[]): string {
  function placed(student: Student): string {
    const { id, login, email, team, league } = student;
    const groups = [team || "no team", league].filter(Boolean);
    return `${id || login || email || labelOf(student)} in ${groups.join(" and ")}`;
  }
  const [before, after] = [new Set(oldStudents.map(placed)), new Set(students.map(placed))];
  const changes = [
    ...[...before].filter((entry) => !after.has(entry)).map((entry) => `no longer ${entry}`),
    ...[...after].filter((entry) => !before.has(entry)),
  ];
  return `${plural(students.length, "student")}: ${changes.join("; ") || "no change"}`;
}
