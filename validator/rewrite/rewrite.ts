// What the rewritings of a bundle share. They edit its text, so all code that they leave alone stays as it is.
import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import { type AnyNode, parse, type Program } from "acorn";
import MagicString from "magic-string";

/** Code, with the source maps that lead back from it step by step. They are joined only at the end, which is dear. */
export interface Draft {
  code: string;
  maps: SourceMapInput[];
}

export const parseScript = (code: string, { locations = false } = {}): Program =>
  parse(code, { ecmaVersion: 2022, preserveParens: true, locations });

export function rewrite(draft: Draft, edit: (program: Program, text: MagicString) => void): Draft {
  const text = new MagicString(draft.code);
  const program = parseScript(draft.code);
  edit(program, text);
  if (!text.hasChanged()) return draft;
  for (const { node } of descendantsOf(program)) text.addSourcemapLocation(node.start);
  const { names, mappings } = text.generateDecodedMap();
  return {
    code: text.toString(),
    maps: [{ version: 3, sources: ["before"], names, mappings }, ...draft.maps],
  };
}

/** Without the sources' text. */
export const joinedMap = ({ maps }: Draft): string => remapping(maps, () => null, true).toString();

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

const isNode = (value: unknown): value is AnyNode =>
  typeof value === "object" && value !== null && "type" in value;

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node) as unknown[]) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

/**
 * Each node under `root` with its parent, the inner ones first. It does not look into those that `isOpen` refuses.
 * Literals are left out, since a player may have a million.
 */
export function descendantsOf(
  root: AnyNode,
  isOpen: (node: AnyNode) => boolean = () => true,
): { node: AnyNode; parent: AnyNode }[] {
  const found: { node: AnyNode; parent: AnyNode }[] = [];
  const open = (parent: AnyNode): void => {
    for (const node of childrenOf(parent)) if (node.type !== "Literal") found.push({ node, parent });
  };
  open(root);
  for (const { node } of found) if (isOpen(node)) open(node);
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
