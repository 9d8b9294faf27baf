import { stringify } from "csv-stringify/sync";
import escapeHtml from "escape-html";
import type { Game } from "../../engine/game.js";
import type { Settings } from "../settings/settings.js";
import { decimal, showGrade } from "../../base/decimal.js";
import { bestGrade } from "./curve.js";
import { feedbackFor } from "./feedback.js";
import type { StudentGrade, TeamGrade } from "./grades.js";
import { loginOf } from "./roster-student.js";

export const GRADEBOOK_FORMATS = ["csv", "excel", "canvas", "brightspace", "moodle"] as const;
export type GradebookFormat = (typeof GRADEBOOK_FORMATS)[number];

export interface Gradebook {
  title: string;
  pointsPossible: number;
  grades: readonly StudentGrade[];
}

export type Graded = StudentGrade & { grade: number };

export const gradedIn = ({ grades }: Gradebook): Graded[] =>
  grades.filter((entry): entry is Graded => entry.grade !== undefined);

export function gradebookOf(
  game: Game,
  { curve }: Settings["grades"],
  grades: readonly StudentGrade[],
  title?: string,
): Gradebook {
  return {
    title: title ?? `${game.title} tournament`,
    pointsPossible: bestGrade(curve),
    grades,
  };
}

export function writeGradebook(format: GradebookFormat, book: Gradebook): string {
  return stringify(WRITERS[format](book), {
    // Where the list separator is ";", a spreadsheet would start a cell, and so perhaps a formula, after one.
    quoted_match: /[;\t]/,
    // Without the mark, Excel takes UTF-8 for the machine's old code page.
    bom: format === "excel",
  });
}

const ourRows = ({ grades }: Gradebook): string[][] => [
  "team,name,id,login,email,rank,score,low,high,grade,status".split(","),
  ...grades.map(({ student, team, league, grade, overriddenFor }) => [
    ...asText(team?.team ?? "", student.name, student.id, loginOf(student), student.email),
    `${team?.standing?.rank ?? ""}`,
    ...(["score", "low", "high"] as const).map((figure) =>
      team?.standing ? decimal(team.standing[figure], 4) : "",
    ),
    grade === undefined ? "" : showGrade(grade),
    (overriddenFor ?? league?.overriddenFor) === undefined ? statusOf(team, league) : "overridden",
  ]),
];

const WRITERS: Record<GradebookFormat, (book: Gradebook) => string[][]> = {
  csv: ourRows,
  excel: ourRows,

  canvas: (book) => [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", ...asText(book.title)],
    ["Points Possible", "", "", "", "", showGrade(book.pointsPossible)],
    ...gradedIn(book).map(({ student, grade }) => [
      ...asText(student.name, student.canvasId, student.id, student.login, student.section),
      showGrade(grade),
    ]),
  ],

  brightspace: (book) => [
    ["OrgDefinedId", "Username", ...asText(`${book.title} Points Grade`), "End-of-Line Indicator"],
    ...gradedIn(book).map(({ student, grade }) => [
      ...asKeys(student.id, student.login),
      showGrade(grade),
      "#",
    ]),
  ],

  moodle: (book) => [
    ["Email address", ...asText(book.title), "Feedback"],
    ...gradedIn(book).map((entry) => [
      ...asText(entry.student.email),
      showGrade(entry.grade),
      // Moodle shows feedback as HTML.
      escapeHtml(feedbackFor(entry)),
    ]),
  ],
};

function statusOf(team: TeamGrade | undefined, league: TeamGrade | undefined): string {
  if (team?.status === "ranked" && league?.status === "regraded") return league.status;
  return team?.status ?? "no-team";
}

export const isLikeFormula = (cell: string): boolean => /^\s*[=+\-@＝＋－＠]/.test(cell);

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function asText(...cells: string[]): string[] {
  return cells.map((cell) => (isLikeFormula(cell) ? `'${cell}` : cell));
}

/** A key with an apostrophe is nobody's, and could spoil a row that another key would match. */
function asKeys(...keys: string[]): string[] {
  const sound = keys.map((key) => (isLikeFormula(key) ? "" : key));
  return sound.some(Boolean) ? sound : asText(...keys);
}
