// What the rewritings of a bundle share. They edit its text, so all code that they leave alone stays as it is.
import remapping from "@jridgewell/remapping";
import { type AnyNode, parse, type Program } from "acorn";
import MagicString from "magic-string";
import type { Script } from "../../sandbox/types.js";

/** Applies `edit`, and keeps the source map right. */
export function rewrite(script: Script, edit: (program: Program, text: MagicString) => void): Script {
  const text = new MagicString(script.code);
  edit(parse(script.code, { ecmaVersion: 2022, preserveParens: true, locations: true }), text);
  if (!text.hasChanged()) return script;
  const step = text.generateMap({ hires: "boundary", source: "before" }).toString();
  return { code: text.toString(), sourceMap: remapping([step, script.sourceMap], () => null).toString() };
}

/** A name that the code neither has nor begins any of its own with, so that a player cannot refer to it. */
export function unusedName(code: string, stem: string): string {
  let number = 0;
  while (code.includes(`$${stem}${number}`)) number++;
  return `$${stem}${number}`;
}

/** Wrap inner nodes first: a later wrapping goes around an earlier one. */
export function wrap(text: MagicString, node: AnyNode, before: string, after: string): void {
  text.prependRight(node.start, before).appendLeft(node.end, after);
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof (value as Partial<AnyNode> | null)?.type === "string");
}

/** Each node under `root` with its parent, the inner ones first. It does not look into those that `isOpen` refuses. */
export function descendantsOf(
  root: AnyNode,
  isOpen: (node: AnyNode) => boolean = () => true,
): { node: AnyNode; parent: AnyNode }[] {
  const found = childrenOf(root).map((node) => ({ node, parent: root }));
  for (const { node: parent } of found)
    if (isOpen(parent)) for (const node of childrenOf(parent)) found.push({ node, parent });
  return found.reverse();
}

export type FunctionNode = Extract<
  AnyNode,
  { type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression" }
>;
export type ClassNode = Extract<AnyNode, { type: "ClassDeclaration" | "ClassExpression" }>;

export const isFunction = (node: AnyNode): node is FunctionNode =>
  node.type === "FunctionDeclaration" ||
  node.type === "FunctionExpression" ||
  node.type === "ArrowFunctionExpression";

export const isClass = (node: AnyNode): node is ClassNode =>
  node.type === "ClassDeclaration" || node.type === "ClassExpression";

export const withoutParentheses = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? withoutParentheses(node.expression) : node;

/** The names that a pattern gives values to. */
export function namesIn(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "Property":
      return namesIn(pattern.value);
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
    case "ParenthesizedExpression":
      return childrenOf(pattern).flatMap(namesIn);
    default:
      return [];
  }
}
