// Which student of a new roster is which of an old one, though an id was corrected or a column has come or gone.
import { foldName } from "../../../validator/intake/names.js";
import { groupBy } from "../../base/lists.js";
import { keysOf } from "./roster-student.js";
import type { Student } from "./roster.js";

/** Such as "id 01". */
const factsOf = (student: Student): string[] => [
  ...(student.name ? [`name ${foldName(student.name)}`] : []),
  ...keysOf(student),
];
const fieldOf = (fact: string): string => fact.slice(0, fact.indexOf(" "));

/** The fields that both rows have, with different values. */
export function differencesOf(old: Student, student: Student): string[] {
  const before = factsOf(old);
  return factsOf(student)
    .filter((fact) => !before.includes(fact) && before.some((other) => fieldOf(other) === fieldOf(fact)))
    .map(fieldOf);
}

/** By new student. Two rows are one student if they agree in at least as much as they differ, and neither has a better match. */
export function matchStudents<Old extends Student>(
  known: readonly Old[],
  students: readonly Student[],
): Map<Student, Old> {
  const byFact = groupBy(
    known.flatMap((old) => factsOf(old).map((fact) => ({ fact, old }))),
    ({ fact }) => fact,
  );
  const pairs = students.flatMap((student) => {
    const agreements = groupBy(
      factsOf(student).flatMap((fact) => byFact.get(fact) ?? []),
      ({ old }) => old,
    );
    return [...agreements].map(([old, { length }]) => ({
      student,
      old,
      lead: length - differencesOf(old, student).length,
      isInTeam: Number(foldName(old.team) === foldName(student.team)),
    }));
  });
  const [matches, taken] = [new Map<Student, Old>(), new Set<Old>()];
  for (const { student, old, lead } of pairs.sort((a, b) => b.lead - a.lead || b.isInTeam - a.isInTeam)) {
    if (lead < 0 || matches.has(student) || taken.has(old)) continue;
    matches.set(student, old);
    taken.add(old);
  }
  return matches;
}
