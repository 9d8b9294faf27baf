import { codeFrameColumns } from "@babel/code-frame";

const LINES_ABOVE = 2;
const LINES_BELOW = 1;
const MAX_BLOCK_LINES = 8;
const WIDTH = 120;

/** The source around a position, with a marker under it. Lines and columns count from 1. */
export function codeFrame(source: string, line: number, column: number, length = 1): string {
  return frameWith(LINES_BELOW, source, line, column, length);
}

/** The same, with the deeper lines that follow, such as the fields of an object that is returned there. */
export function blockFrame(source: string, line: number, column: number): string {
  const [first = 0, ...indents] = source
    .split("\n", line + MAX_BLOCK_LINES)
    .slice(line - 1)
    .map((text) => text.search(/\S|$/));
  const end = indents.findIndex((indent) => indent <= first);
  return frameWith(end === -1 ? MAX_BLOCK_LINES : end + LINES_BELOW, source, line, column, 1);
}

function frameWith(linesBelow: number, source: string, line: number, column: number, length: number): string {
  // A minified file has lines of megabytes: show the part around the marker.
  const skipped = column > WIDTH ? column - WIDTH / 2 : 0;
  const lines = source
    .split("\n", line + linesBelow)
    .map((text, index) => (index + 1 < line - LINES_ABOVE ? "" : clip(text, skipped)));
  const start = column - skipped;
  const end = Math.min(start + length, (lines[line - 1]?.length ?? 0) + 1);
  return codeFrameColumns(
    lines.join("\n"),
    { start: { line, column: start }, end: { line, column: Math.max(start, end) } },
    { linesAbove: LINES_ABOVE, linesBelow },
  );
}

function clip(text: string, skipped: number): string {
  const shown = text.slice(skipped, skipped + WIDTH);
  return text.length > skipped + WIDTH ? `${shown}…` : shown;
}
