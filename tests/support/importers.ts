// What each course site makes of a file, written from its rules alone. It shares no code with the exports.
import { parse } from "csv-parse/sync";
import { z } from "zod";

/** As the site knows them. */
export interface Enrolled {
  name: string;
  id: string;
  login: string;
  email: string;
  canvasId: string;
}

export interface Imported {
  /** The column that the grades go to. */
  item: string;
  /** For each of the enrolled, or undefined for one whom no row matched. */
  grades: (number | undefined)[];
}

/** The site takes nothing from the file. */
export class ImportFails extends Error {}

function need(isMet: unknown, rule: string): asserts isMet {
  if (!isMet) throw new ImportFails(rule);
}

/** The parser insists on RFC 4180's quoting, and on rows of one length. It keeps a byte-order mark as text. */
const rowsOf = (file: string): string[][] => parse(file);

function gradesOf(enrolled: Enrolled[], rows: [Enrolled | undefined, string][]) {
  for (const [, grade] of rows) need(/^-?\d+(\.\d+)?$/.test(grade), "A grade is a plain number.");
  return enrolled.map((student) => {
    const own = rows.filter(([matched]) => matched === student);
    need(own.length <= 1, "A student has one row.");
    return own.length === 0 ? undefined : Number(own[0][1]);
  });
}

const withValue = (enrolled: Enrolled[], field: keyof Enrolled, value: string) =>
  value === "" ? undefined : enrolled.find((student) => student[field] === value);

/**
 * The columns: https://teaching.resources.osu.edu/toolsets/carmencanvas/guides/calculating-final-grades/import-csv-file-carmen-grades
 * The rest is what the importer itself does:
 * https://github.com/instructure/canvas-lms/blob/01c4c24f77f95af2c76ca21f552e43d2d8ec98b6/lib/gradebook_importer.rb
 */
export function canvas(file: string, enrolled: Enrolled[]): Imported & { pointsPossible?: number } {
  // In any cell that looks like a number, the last comma or point is the decimal one, and the others go.
  const asRead = (cell: string) =>
    /^-?[\d.,]+%?$/.test(cell) ? cell.replace(/[.,](?=.*[.,])/g, "").replace(",", ".") : cell;
  const [header, ...rows] = rowsOf(file).map((row) => row.map(asRead));
  const own = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
  need(
    own.every((name, column) => header[column] === name),
    "The student's columns come first, in Canvas's order.",
  );
  const [heading] = header.slice(own.length);
  need(
    !own.includes(heading) && !/(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/.test(heading),
    "Canvas's own columns are not imported.",
  );
  const isMaximum = ([name]: string[]) => name.includes("Points Possible");
  const match = ([name, canvasId, id, login]: string[]) =>
    withValue(enrolled, "canvasId", canvasId) ??
    withValue(enrolled, "id", id) ??
    withValue(enrolled, "login", login) ??
    withValue(enrolled, "name", name);
  return {
    // A number in brackets is an assignment's id, and no part of its title.
    item: heading.replace(/\s\(\d+\)$/, ""),
    pointsPossible: Number(rows.findLast(isMaximum)?.[own.length]),
    grades: gradesOf(
      enrolled,
      rows.filter((row) => !isMaximum(row)).map((row) => [match(row), row[own.length]]),
    ),
  };
}

/**
 * The fields: https://community.d2l.com/brightspace/kb/articles/3538-importing-grades
 * Their order: https://www.brightspacehelp.usc.edu/instructors/import-grades
 * Neither says which of two keys that disagree wins, so here such a row matches nobody.
 */
export function brightspace(file: string, enrolled: Enrolled[]): Imported {
  const [header, ...rows] = rowsOf(file);
  const [id, login, heading, ...rest] = header;
  need(/^OrgDefinedId$/i.test(id) && login === "Username", "The two keys come first.");
  need(heading.endsWith(" Points Grade"), "A numeric item is headed by its name and Points Grade.");
  need(rest.join() === "End-of-Line Indicator", "No name, e-mail or other column is imported.");
  need(
    rows.every((row) => row.at(-1) === "#"),
    "Each line ends with its indicator.",
  );
  need(
    rows.every((row) => row[0] || row[1]),
    "Each row has a username or an id.",
  );
  const match = (row: string[]) =>
    enrolled.find((student) => [student.id, student.login].every((key, at) => [key, ""].includes(row[at])));
  return {
    item: heading.slice(0, -" Points Grade".length),
    grades: gradesOf(
      enrolled,
      rows.map((row) => [match(row), row[2]]),
    ),
  };
}

/**
 * With "Email address" mapped to useremail: https://docs.moodle.org/311/en/Grade_import
 * That addresses are matched in their case: https://docs.moodle.org/27/en/Grade_import
 * What ends an import:
 * https://github.com/moodle/moodle/blob/0289d8c7665458f8ffc47e34527598e15523f104/grade/import/csv/classes/load_data.php
 */
export function moodle(file: string, enrolled: Enrolled[]): Imported {
  const [[key, heading], ...rows] = rowsOf(file);
  need(key === "Email address", "The first column is to be mapped to useremail.");
  const matched = rows.map(([email, grade]): [Enrolled | undefined, string] => [
    withValue(enrolled, "email", email),
    grade,
  ]);
  need(
    matched.every(([student]) => student),
    "One unknown address ends the whole import.",
  );
  need(
    matched.every(([, grade]) => Number(grade) <= 100),
    "So does a grade over 100, by default.",
  );
  return { item: heading.trim(), grades: gradesOf(enrolled, matched) };
}

const visibility = z.enum(["hidden", "after_due_date", "after_published", "visible"]).optional();
/** The only one of its formats that shows a player's text as it is. */
const format = z.literal("text").optional();

/** `results.json`: "Output format" in docs/specs.md of https://github.com/gradescope/autograder_samples */
export const gradescope = z
  .strictObject({
    score: z.number().optional(),
    execution_time: z.number().optional(),
    output: z.string().optional(),
    output_format: format,
    test_output_format: format,
    test_name_format: format,
    visibility,
    stdout_visibility: visibility,
    tests: z
      .array(
        z.strictObject({
          score: z.number().optional(),
          max_score: z.number().optional(),
          status: z.enum(["passed", "failed"]).optional(),
          name: z.string().optional(),
          name_format: format,
          number: z.string().optional(),
          output: z.string().optional(),
          output_format: format,
          tags: z.array(z.string()).optional(),
          visibility,
        }),
      )
      .optional(),
  })
  .refine(
    ({ score, tests }) => score !== undefined || tests?.every((test) => test.score !== undefined),
    "There is a score for the whole, or for each test.",
  );
