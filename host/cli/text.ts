import { isatty } from "node:tty";
import colors from "picocolors";

/** Control characters, and those that reorder or hide text. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u200e\u200f\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Users' text stays text: it can neither command a terminal nor rewrite what is on it. */
export const safe = (text: string): string => text.replace(UNSAFE, escaped);

/** Nor can it forge a line of its own. */
export const safeLine = (text: string): string => safe(text).replaceAll("\n", "\\n");

export const toJson = (value: unknown): string => safe(JSON.stringify(value, null, 2));

export const { bold, dim, green, red, yellow } = colors.createColors(
  isatty(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

export function indent(text: string, depth = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(depth));
}

/** Joins the parts that are there, with a blank line between them. */
export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");

/** The rows as lines with even columns. `align` has an "l" or an "r" for each column. */
export function columns(rows: readonly (readonly string[])[], align: string): string[] {
  const cells = rows.map((row) => row.map(safeLine));
  const widths = Array.from(align, (_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, column) =>
        align[column] === "r" ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0),
      )
      .join("  ")
      .trimEnd(),
  );
}

export function grid(header: readonly string[], rows: readonly (readonly string[])[], align: string): string {
  const [heading = "", ...body] = columns([header, ...rows], align);
  return lines(dim(heading), ...body);
}
