import { isUtf8 } from "node:buffer";
import { CsvError, parse } from "csv-parse/sync";
import { decodeText, encodingOf } from "../../../validator/intake/decode.js";
import { UsageError } from "../../base/usage-error.js";
import { tidy } from "./roster-cells.js";

export interface Row {
  /** Where the row ends in the file, from 1. */
  line: number;
  cells: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;

/**
 * Reads a table as spreadsheets save it. The header is the first line that `isHeader` accepts under some
 * delimiter, so that titles above it and the choice of delimiter need no guessing. undefined if there is none.
 */
export function readTable(
  bytes: Buffer,
  source: string,
  isHeader: (cells: string[]) => boolean,
): { header: Row; rows: Row[] } | undefined {
  const start = bytes.toString("latin1", 0, 4);
  if (start === "PK\x03\x04" || start === "\xd0\xcf\x11\xe0") {
    throw new UsageError(`${source} is a spreadsheet's own file. Save it as CSV first.`);
  }
  const lines = decodeText(bytes).split("\n");
  for (const [index, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    const delimiter = DELIMITERS.find((candidate) => isHeader(cellsOf(line, candidate)));
    if (delimiter === undefined) continue;
    const [header, ...rows] = rowsOf(lines.slice(index).join("\n"), delimiter, index, source);
    return header && { header, rows: rows.filter(({ cells }) => cells.some((cell) => cell !== "")) };
  }
  return undefined;
}

/** One stray byte makes a whole file read as Windows-1252, and so spoils every accent in it. */
export function noteOnEncoding(bytes: Buffer, source: string): string[] {
  const encoding = encodingOf(bytes);
  if (encoding.startsWith("utf-16")) return [`The roster ${source} was read as ${encoding.toUpperCase()}.`];
  if (isUtf8(bytes)) return [];
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  const line = 1 + lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1")));
  const outcome =
    encoding === "utf-8" ? "so that line has lost a character" : "so it was read as Windows-1252";
  return [
    `The roster ${source} has a byte in line ${line} that is not UTF-8, ${outcome}. ` +
      "If accents look wrong, mend that line, or save the file as CSV UTF-8.",
  ];
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return rowsOf(line, delimiter, 0, "")[0]?.cells ?? [];
  } catch {
    return [];
  }
}

function rowsOf(text: string, delimiter: string, linesAbove: number, source: string): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      // Spaces may stand before a quote, but a tab may be a delimiter.
      ltrim: delimiter !== "\t",
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells, { lines }) {
        // Relaxed, an open quote runs on to the next one, and would swallow the rows between.
        if (cells.some((cell) => /^"[^]*\n/.test(cell))) throw new CsvError("CSV_QUOTE_NOT_CLOSED", "");
        rows.push({ line: linesAbove + lines, cells: cells.map(tidy) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const problem =
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed" : error.message;
    throw new UsageError(`In ${source}, line ${(rows.at(-1)?.line ?? linesAbove) + 1}: ${problem}.`);
  }
  return rows;
}
