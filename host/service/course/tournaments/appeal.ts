// All that bears on one team's grade in one tournament.
import { sameName } from "../../../../validator/intake/names.js";
import { arithmeticOf } from "../../../contest/grading/arithmetic.js";
import { labelOf } from "../../../contest/grading/roster-student.js";
import { told, type ToldEntry } from "../audit-sentences.js";
import type { Course } from "../course.js";
import type { AuditEntry } from "../store/audit.js";
import type { TournamentRecord } from "../store/records.js";
import type { Team } from "../types.js";
import { policyOf } from "./curves.js";
import { gradebookView } from "./gradebook.js";
import { resultOf } from "./grades.js";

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
  const teams = [name, ...own.flatMap(({ student }) => [student.team, student.league])];
  const actions = course.audit
    .bearingOn(teams)
    .filter((entry) => bearsOn(entry, record.id))
    .map((entry) => told(course.audit, entry));
  return { startedAt: record.startedAt, grades: [...bySteps.values()], actions: actions.reverse() };
}

function bearsOn({ action, detail, team }: AuditEntry, id: number): boolean {
  if (action === "tournament") return detail.startsWith(`${id} `);
  if (["curve", "override", "regrade"].includes(action))
    return Number(/tournament (\d+)/.exec(detail)?.[1]) === id && (team !== null || action === "curve");
  // The page lists the uploads themselves.
  return team === null ? ["terms", "settings", "game", "house player"].includes(action) : action !== "upload";
}
