import { foldName, sameName } from "../../../validator/intake/names.js";
import { compareText } from "../../base/lists.js";
import { listed, plural } from "../../base/show.js";
import { keysOf, labelOf } from "../../contest/grading/roster-student.js";
import { describeTeam, titleOf, type Titles } from "../../contest/grading/roster-teams.js";
import { describeStudent, parseRoster, type Student } from "../../contest/grading/roster.js";
import type { Course } from "./course.js";
import { membersOf } from "./links.js";
import type { Actor } from "./types.js";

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
    const detail = describeChange(course.records.get("roster") ?? [], students);
    course.records.set("roster", students);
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

/** What that file would change of the present roster, in sentences. There are none for the first. */
export function previewRoster(course: Course, file: Buffer): string[] {
  const before = course.records.get("roster") ?? [];
  const { students: after, warnings } = parseRoster(file, "file");
  if (before.length === 0) return [];
  const groupsOf = (students: readonly Student[]): Map<string, string> =>
    new Map(
      students
        .flatMap(({ team, league }) => [team, league])
        .filter(Boolean)
        .map((name) => [foldName(name), name]),
    );
  const only = (some: Map<string, string>, others: Map<string, string>): string[] =>
    [...some].flatMap(([key, name]) => (others.has(key) ? [] : name));
  const [oldGroups, groups] = [groupsOf(before), groupsOf(after)];
  const keysFor = (student: Student): string[] =>
    keysOf(student).length > 0 ? keysOf(student) : [foldName(student.name)];
  const oldByKey = new Map(
    before.flatMap((student) => keysFor(student).map((key) => [key, student] as const)),
  );
  const pairs = after.map((student) => ({
    student,
    old: keysFor(student)
      .map((key) => oldByKey.get(key))
      .find(Boolean),
  }));
  const staying = new Set(pairs.map(({ old }) => old));
  const moved = pairs.filter(
    ({ student, old }) => old && !(sameName(old.team, student.team) && sameName(old.league, student.league)),
  );
  const quoted = (student: Student): string => `"${labelOf(student)}"`;
  const changes: [string, string[]][] = [
    ["Teams that are shut out", only(oldGroups, groups)],
    ["Students who leave", before.filter((student) => !staying.has(student)).map(quoted)],
    ["Students in another team or league", moved.map(({ student }) => quoted(student))],
    ["New teams", only(groups, oldGroups)],
    ["New students", pairs.flatMap(({ student, old }) => (old ? [] : quoted(student)))],
  ];
  const lines = changes.flatMap(([what, names]) =>
    names.length > 0 ? `${what} (${names.length}): ${listed(names)}.` : [],
  );
  return lines.length > 0 ? [...lines, ...warnings] : [];
}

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
