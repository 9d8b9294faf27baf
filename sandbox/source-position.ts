import { originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Bundle, Script } from "./types.js";

/** The name under which every bundle is compiled, and so appears in stack traces. */
export const BUNDLE_FILE = "player.bundle";

const FRAME = /^\s+at (?:(.+?) \()?(\w+\.bundle):(\d+):(\d+)\)?$/gm;

/** One more line for a stack trace, as V8 writes it. Lines and columns are the bundle's, from 1. */
export function stackFrame(name: string, line: number, column: number, compiledAs = BUNDLE_FILE): string {
  const place = `${compiledAs}:${line}:${column}`;
  return `\n    at ${name === "" ? place : `${name} (${place})`}`;
}

export interface SourcePosition {
  file: string;
  line: number;
  column: number;
  /** The function that was running there, if it has a name. */
  name?: string;
}

/** The frames of a stack trace that lie in the script's own files, innermost first. */
export function positionsInSource(stack: string, script: Script, compiledAs = BUNDLE_FILE): SourcePosition[] {
  return positionFinder(script, compiledAs)(stack);
}

/** The same for many stack traces. It reads the source map once. */
export function positionFinder(
  script: Script,
  compiledAs = BUNDLE_FILE,
): (stack: string) => SourcePosition[] {
  const map = new TraceMap(script.sourceMap);
  return (stack) =>
    [...stack.matchAll(FRAME)].flatMap(([, name, bundle, line, column]) => {
      if (bundle !== compiledAs) return [];
      // A player can write its own `stack`, so the numbers may be out of range.
      const generated = { line: Math.max(1, Number(line)), column: Math.max(0, Number(column) - 1) };
      const original = originalPositionFor(map, generated);
      if (!original.source?.endsWith(".ts")) return [];
      const position = { file: original.source, line: original.line, column: original.column + 1 };
      return [name === undefined ? position : { ...position, name }];
    });
}

export function sourceOf(bundle: Bundle, file: string): string | undefined {
  return sourceContentFor(new TraceMap(bundle.sourceMap), file) ?? undefined;
}

/** The player's own files, by their path from the main module's folder. */
export function sourcesOf(bundle: Bundle): Record<string, string> {
  const { sources, sourcesContent } = new TraceMap(bundle.sourceMap);
  const files = sources.map((file, index) => [file ?? "", sourcesContent?.[index] ?? ""] as const);
  return Object.fromEntries(files.filter(([file]) => /\.(ts|json)$/i.test(file)));
}
