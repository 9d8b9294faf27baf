// The function that a bundle is. Inside it, esbuild puts all the modules into one arrow function, which it calls.
import type { AnyNode, Program } from "acorn";
import { descendantsOf, type FunctionNode, isFunction } from "./rewrite.js";

export const PARAMETERS = "__cardroomParameters";
/** The sandbox reads `hasCaught` from it after a game. */
export const WITNESS = "__cardroomWitness";
/** A player may have a `TypeError` of its own. */
export const REAL_TYPE_ERROR = "__cardroomTypeError";
/** The entry module assigns the player's routines to it. */
export const EXPORTS = "__cardroomExports";

/** As options for esbuild. */
export const MODULE_FRAME = {
  format: "iife",
  banner: {
    js: `(function (${PARAMETERS}, ${WITNESS}) { "use strict"; var ${EXPORTS}, ${REAL_TYPE_ERROR} = TypeError;`,
  },
  footer: { js: `return ${EXPORTS}; })` },
} as const;

export interface ModuleFrame {
  outer: FunctionNode;
  inner: FunctionNode;
  /** The modules' own, which are the inner function's. */
  statements: AnyNode[];
}

export function frameOf(program: Program): ModuleFrame | undefined {
  const firstFunctionIn = (root: AnyNode | undefined): FunctionNode | undefined =>
    root &&
    descendantsOf(root, (node) => !isFunction(node))
      .map(({ node }) => node)
      .find(isFunction);
  const outer = firstFunctionIn(program);
  const inner = firstFunctionIn(outer);
  if (outer?.body.type !== "BlockStatement" || inner?.body.type !== "BlockStatement") return undefined;
  return { outer, inner, statements: inner.body.body };
}
