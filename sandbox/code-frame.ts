import { codeFrameColumns } from "@babel/code-frame";

const LINES_ABOVE = 2;
const LINES_BELOW = 1;
const WIDTH = 120;

/** The source around a position, with a marker under it. Lines and columns count from 1. */
export function codeFrame(source: string, line: number, column: number, length = 1): string {
  // A minified file has lines of megabytes: show the part around the marker.
  const skipped = column > WIDTH ? column - WIDTH / 2 : 0;
  const lines = source
    .split("\n", line + LINES_BELOW)
    .map((text, index) => (index + 1 < line - LINES_ABOVE ? "" : clip(text, skipped)));
  const start = column - skipped;
  const end = Math.min(start + length, (lines[line - 1]?.length ?? 0) + 1);
  return codeFrameColumns(
    lines.join("\n"),
    { start: { line, column: start }, end: { line, column: Math.max(start, end) } },
    { linesAbove: LINES_ABOVE, linesBelow: LINES_BELOW },
  );
}

function clip(text: string, skipped: number): string {
  const shown = text.slice(skipped, skipped + WIDTH);
  return text.length > skipped + WIDTH ? `${shown}…` : shown;
}
