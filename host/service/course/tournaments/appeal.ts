// All that bears on one team's grade in one tournament.
import { sameName } from "../../../../validator/intake/names.js";
import { arithmeticOf } from "../../../contest/grading/arithmetic.js";
import { namesStudent } from "../../../contest/grading/overrides.js";
import { labelOf } from "../../../contest/grading/roster-student.js";
import { told, type ToldEntry } from "../audit-sentences.js";
import type { Course } from "../course.js";
import type { AuditEntry } from "../store/audit.js";
import type { TournamentRecord } from "../store/records.js";
import type { Team } from "../types.js";
import { policyOf } from "./curves.js";
import { gradebookView } from "./gradebook.js";
import { resultOf } from "./grades.js";

const FOR_ALL = ["terms", "settings", "game", "house player", "tournament", "curve"];

export interface AppealView {
  startedAt: string;
  /** Those with the same arithmetic stand together. */
  grades: { students: string[]; grade: number | undefined; steps: string[] }[];
  /** The oldest first. */
  actions: ToldEntry[];
}

export function appealView(course: Course, record: TournamentRecord, { name }: Team): AppealView {
  const own = gradebookView(course, record).grades.filter(({ student }) =>
    [student.team, student.league].some((group) => sameName(group, name)),
  );
  const bySteps = new Map<string, AppealView["grades"][number]>();
  for (const entry of own) {
    const steps = arithmeticOf(entry, resultOf(record), policyOf(course, record));
    const alike = bySteps.get(steps.join()) ?? { students: [], grade: entry.grade, steps };
    alike.students.push(labelOf(entry.student));
    bySteps.set(steps.join(), alike);
  }
  const teams = [name, ...own.flatMap(({ student }) => [student.team, student.league])].filter(Boolean);
  const subjects = record.overrides
    .filter((override) => own.some(({ student }) => namesStudent(override, student)))
    .map(({ subject }) => subject);
  const actions = course.audit.all().flatMap((entry) => partFor(entry, record.id, teams, subjects) ?? []);
  return {
    startedAt: record.startedAt,
    grades: [...bySteps.values()],
    actions: actions.map((entry) => told(course.audit, entry)),
  };
}

/** What of an entry may bear on these teams in that tournament. `subjects` are of their students' overrides, which may be from another team. */
function partFor(
  entry: AuditEntry,
  id: number,
  teams: readonly string[],
  subjects: readonly string[],
): AuditEntry | undefined {
  const { action, detail, team } = entry;
  const isOwn = (name: string): boolean => teams.some((other) => sameName(other, name));
  if (action === "roster") {
    const [size = "", ...changes] = detail.split(/[:;] /);
    const own = changes.filter((change) => change.split(" in ").at(-1)?.split(" and ").some(isOwn));
    return own.length > 0 ? { ...entry, detail: `${size}, with: ${own.join("; ")}` } : undefined;
  }
  const tournament = (action === "tournament" ? /^(\d+)/ : /^(?:\d+ \()?tournament (\d+)/).exec(detail)?.[1];
  if (tournament !== undefined && Number(tournament) !== id) return undefined;
  const bears =
    (team === null ? FOR_ALL.includes(action) : isOwn(team) && action !== "upload") ||
    subjects.some((subject) => detail.startsWith(`tournament ${id}, ${subject}: `));
  return bears ? entry : undefined;
}
