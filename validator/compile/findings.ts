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
}

export function spanOf(node: ts.Node): Span {
  if (ts.isSourceFile(node)) return { file: node, start: 0, length: 0 };
  return { file: node.getSourceFile(), start: node.getStart(), length: node.getWidth() };
}

export function lineOf({ file, start }: Span): number {
  return file.getLineAndCharacterOfPosition(start).line + 1;
}

export function errorAt(node: ts.Node, code: Finding["code"], message: string, advice: string): Finding {
  return { severity: "error", code, message, advice, span: spanOf(node) };
}

/** Every node under `root`, in source order. It keeps its own stack, since long sums nest deeply. */
export function* nodesOf(root: ts.Node): Generator<ts.Node> {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    const children: ts.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) stack.push(child);
  }
}
