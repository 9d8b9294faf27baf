import { foldName, sameName } from "../../../validator/intake/names.js";
import { listed } from "../../base/show.js";
import { labelOf } from "../../contest/grading/roster-student.js";
import { parseRoster, type Student } from "../../contest/grading/roster.js";
import { differencesOf, matchStudents } from "../../contest/grading/same-student.js";
import type { Course } from "./course.js";
import { knownStudents } from "./import-roster.js";

const quoted = (student: Student): string => `"${labelOf(student)}"`;

/** What that file would change of the present roster, in sentences. There are none for the first. */
export function previewRoster(course: Course, file: Buffer): string[] {
  const before = course.roster;
  const { students: after, warnings } = parseRoster(file, "file");
  if (before.length === 0) return [];
  const present = new Set(before.map(({ number }) => number));
  const pairs = [...matchStudents(knownStudents(course), after)];
  const staying = pairs.filter(([, old]) => present.has(old.number));
  const [stayers, numbers] = [
    new Set(staying.map(([student]) => student)),
    new Set(staying.map(([, old]) => old.number)),
  ];
  const moved = staying.filter(
    ([student, old]) => !sameName(old.team, student.team) || !sameName(old.league, student.league),
  );
  const corrected = pairs.flatMap(([student, old]) => {
    const fields = differencesOf(old, student);
    return fields.length > 0 ? `${quoted(old)} (${fields.join(", ")})` : [];
  });
  const changes: [string, string[]][] = [
    ["Teams that are shut out", groupsOnlyIn(before, after)],
    ["Students who leave", before.filter(({ number }) => !numbers.has(number)).map(quoted)],
    [
      "Students in another team or league, where they need a new link",
      moved.map(([student]) => quoted(student)),
    ],
    ["Students who keep their links and overrides, though a field changes", corrected],
    ["New teams", groupsOnlyIn(after, before)],
    ["New students", after.filter((student) => !stayers.has(student)).map(quoted)],
  ];
  const lines = changes.flatMap(([what, names]) =>
    names.length > 0 ? `${what} (${names.length}): ${listed(names)}.` : [],
  );
  return lines.length > 0 ? [...lines, ...warnings] : [];
}

function groupsOnlyIn(some: readonly Student[], others: readonly Student[]): string[] {
  const groupsOf = (students: readonly Student[]): Map<string, string> =>
    new Map(
      students
        .flatMap(({ team, league }) => [team, league])
        .filter(Boolean)
        .map((name) => [foldName(name), name]),
    );
  const elsewhere = groupsOf(others);
  return [...groupsOf(some)].flatMap(([key, name]) => (elsewhere.has(key) ? [] : name));
}
