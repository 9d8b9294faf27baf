import ts from "./typescript.cjs";
import type { Diagnostic } from "../types.js";

/** A diagnostic whose position is still a span of a parsed file. */
export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message" | "advice"> {
  span: Span;
}

export interface Span {
  file: ts.SourceFile;
  start: number;
  length: number;
  /** For what a file lacks, which is no line's fault. */
  isWholeFile?: true;
}

export function spanOf(node: ts.Node): Span {
  if (ts.isSourceFile(node)) return { file: node, start: node.end, length: 0, isWholeFile: true };
  return { file: node.getSourceFile(), start: node.getStart(), length: node.getWidth() };
}

export function lineOf({ file, start }: Span): number {
  return file.getLineAndCharacterOfPosition(start).line + 1;
}

export const baseNameOf = ({ fileName }: ts.SourceFile): string => fileName.replace(/^.*\//, "");

/** Such as "T11.ts:12", for a message that speaks of a second place. */
export const placeOf = (span: Span): string => `${baseNameOf(span.file)}:${lineOf(span)}`;

export function errorAt(node: ts.Node, code: Finding["code"], message: string, advice: string): Finding {
  return { severity: "error", code, message, advice, span: spanOf(node) };
}

export function warningAt(node: ts.Node, code: Finding["code"], message: string, advice: string): Finding {
  return { ...errorAt(node, code, message, advice), severity: "warning" };
}

export const isError = ({ severity }: Finding): boolean => severity === "error";
