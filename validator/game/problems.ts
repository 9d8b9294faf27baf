import { relative, sep } from "node:path";
import { codeFrame } from "../../sandbox/code-frame.js";
import type ts from "../compile/typescript.cjs";
import type { Diagnostic, DiagnosticCode } from "../types.js";

/** Ends the build of a game. */
export class GameProblems extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
  }
}

export function requireNone(diagnostics: Diagnostic[]): void {
  if (diagnostics.length > 0) throw new GameProblems(diagnostics);
}

export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

export const missing = (file: string, advice: string): Diagnostic => ({
  severity: "error",
  code: "no-main-module",
  message: `The game's folder has no ${file}.`,
  advice,
});

export interface Place {
  file: ts.SourceFile;
  start: number;
  length: number;
}

export const placeOf = (node: ts.Node): Place => ({
  file: node.getSourceFile(),
  start: node.getStart(),
  length: node.getWidth(),
});

export function problemAt(
  folder: string,
  { file, start, length }: Place,
  code: DiagnosticCode,
  message: string,
): Diagnostic {
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  return {
    severity: "error",
    code,
    message,
    file: pathFrom(folder, file.fileName),
    line: line + 1,
    column: character + 1,
    frame: codeFrame(file.text, line + 1, character + 1, length),
  };
}
