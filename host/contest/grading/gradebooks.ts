import { stringify } from "csv-stringify/sync";
import escapeHtml from "escape-html";
import type { Game } from "../../engine/game.js";
import type { Settings } from "../settings/settings.js";
import { UsageError } from "../../base/usage-error.js";
import { feedbackFor } from "./feedback.js";
import type { StudentGrade, TeamGrade } from "./grades.js";
import { describeStudent, type Student } from "./roster.js";

export const GRADEBOOK_FORMATS = ["csv", "canvas", "brightspace", "moodle"] as const;
export type GradebookFormat = (typeof GRADEBOOK_FORMATS)[number];

export interface Gradebook {
  title: string;
  pointsPossible: number;
  grades: readonly StudentGrade[];
}

type Graded = StudentGrade & { grade: number };

export function gradebookOf(
  game: Game,
  { curve }: Settings["grades"],
  grades: readonly StudentGrade[],
  title?: string,
): Gradebook {
  return {
    title: title ?? `${game.title} tournament`,
    pointsPossible: Math.max(...curve.map(([, grade]) => grade)),
    grades,
  };
}

export function writeGradebook(format: GradebookFormat, book: Gradebook): string {
  // Where the list separator is ";", a spreadsheet would start a cell, and so perhaps a formula, after one.
  return stringify(WRITERS[format](book), { quoted_match: /[;\t]/ });
}

const WRITERS: Record<GradebookFormat, (book: Gradebook) => string[][]> = {
  csv: ({ grades }) => [
    "team,name,id,login,email,rank,score,low,high,grade,status".split(","),
    ...grades.map(({ student, team, league, grade, overriddenFor }) => [
      ...asText(team?.team ?? "", student.name, student.id, student.login, student.email),
      `${team?.standing?.rank ?? ""}`,
      ...(["score", "low", "high"] as const).map((figure) => team?.standing?.[figure].toFixed(4) ?? ""),
      grade?.toFixed(2) ?? "",
      overriddenFor === undefined ? statusOf(team, league) : "overridden",
    ]),
  ],

  canvas({ title, pointsPossible, grades }) {
    if (/final (grade|score)/i.test(title))
      throw new UsageError(`Canvas does not import a column called "${title}". Give another --title.`);
    return [
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", ...asText(title)],
      ["Points Possible", "", "", "", "", pointsPossible.toFixed(2)],
      ...identified(
        grades,
        "Canvas",
        "an id or a login",
        ({ canvasId, id, login }) => canvasId || id || login,
      ).map(({ student, grade }) => [
        ...asText(student.name, student.canvasId, student.id, student.login, student.section),
        grade.toFixed(2),
      ]),
    ];
  },

  brightspace: ({ title, grades }) => [
    ["OrgDefinedId", "Username", ...asText(`${title} Points Grade`), "End-of-Line Indicator"],
    ...identified(grades, "Brightspace", "an id or a login", ({ id, login }) => id || login).map(
      ({ student, grade }) => [...asText(student.id, student.login), grade.toFixed(2), "#"],
    ),
  ],

  moodle: ({ title, grades }) => [
    ["Email address", ...asText(title), "Feedback"],
    ...identified(grades, "Moodle", "an e-mail address", ({ email }) => email).map((entry) => [
      ...asText(entry.student.email),
      entry.grade.toFixed(2),
      // Moodle shows feedback as HTML.
      escapeHtml(feedbackFor(entry)),
    ]),
  ],
};

function statusOf(team: TeamGrade | undefined, league: TeamGrade | undefined): string {
  if (team?.status === "ranked" && league?.status === "regraded") return league.status;
  return team?.status ?? "no-team";
}

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function asText(...cells: string[]): string[] {
  return cells.map((cell) => (/^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell));
}

/** The students with a grade. One that the system cannot recognise would fail the import, or go missing in it. */
function identified(
  grades: readonly StudentGrade[],
  system: string,
  needed: string,
  keyOf: (student: Student) => string,
): Graded[] {
  const graded = grades.filter((entry): entry is Graded => entry.grade !== undefined);
  const unknown = graded
    .filter(({ student }) => keyOf(student) === "")
    .map(({ student }) => describeStudent(student));
  if (unknown.length === 0) return graded;
  const who = unknown.length === graded.length ? "any student" : unknown.join(", ");
  throw new UsageError(`${system} needs ${needed} for each student, and the roster has none for ${who}.`);
}
