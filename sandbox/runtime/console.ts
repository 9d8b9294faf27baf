import { codeAt, slice, stringify } from "./captured.js";
import { formatLine } from "./inspect.js";

const CAPACITY_BYTES = 64 * 1024;
const CUT_NOTICE = "[the console is cut at 64 KB a game]";

export interface ConsoleBuffer {
  /** Lines are formatted even when they are not kept: formatting can run the player's code, and so change play. */
  startGame(keepLines: boolean): void;
  /** The new lines, as JSON strings with commas between them. */
  take(): string;
  /** For when what was taken last never arrived. */
  putBack(): void;
}

export function makeConsole(onLine: () => void): { console: object; buffer: ConsoleBuffer } {
  let keep = false;
  let room = 0;
  let pending = "";
  let taken = "";
  let counts: Map<string, number> | undefined;

  function append(line: string): void {
    if (keep) pending += (pending === "" ? "" : ",") + stringify(line);
  }

  function log(...args: unknown[]): void {
    if (room <= 0) return;
    onLine();
    const formatted: unknown = formatLine(args);
    const line = typeof formatted === "string" ? formatted : "";
    let length = 0;
    for (room -= 1; length < line.length && room >= 3; length++) {
      const code = codeAt(line, length);
      room -= code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
    }
    append(slice(line, 0, length));
    if (room < 3) {
      room = 0;
      append(CUT_NOTICE);
    }
  }

  function assert(condition?: unknown, ...args: unknown[]): void {
    if (!condition) log("Assertion failed", ...args);
  }

  function count(label = "default"): void {
    counts ??= new Map();
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}:`, counts.get(label));
  }

  const ignore = (): void => undefined;
  const console = {
    ...{ log, info: log, debug: log, warn: log, error: log, trace: log, table: log, dir: log },
    ...{ group: log, groupCollapsed: log, groupEnd: ignore, clear: ignore },
    ...{ time: ignore, timeLog: ignore, timeEnd: ignore },
    assert,
    count,
    countReset: (label = "default") => void counts?.delete(label),
  };

  const buffer: ConsoleBuffer = {
    startGame(keepLines) {
      keep = keepLines;
      room = CAPACITY_BYTES - CUT_NOTICE.length;
      pending = "";
      counts = undefined;
    },
    take() {
      taken = pending;
      pending = "";
      return taken;
    },
    putBack() {
      pending = taken + (taken === "" || pending === "" ? "" : ",") + pending;
    },
  };
  return { console, buffer };
}
