import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { AnyNode, Identifier } from "acorn";
import type { Script } from "../../sandbox/types.js";
import { descendantsOf, isClass, isFunction, rewrite, wrap } from "./rewrite.js";

/**
 * esbuild renames a class that refers to itself, and one of two things that share a name. This gives each its own
 * `name` back, through a function called `helper`. esbuild's `keepNames` would slow the making of every closure.
 */
export function restoreNames(script: Script, helper: string): Script {
  const map = new TraceMap(script.sourceMap);
  const originalOf = ({ name, loc }: Identifier): string =>
    (loc && originalPositionFor(map, loc.start).name) ?? name;

  return rewrite(script, (program, text) => {
    const nodes = descendantsOf(program);
    for (const { node, parent } of nodes) {
      if (!isFunction(node) && !isClass(node)) continue;
      const id = node.id ?? inferredName(node, parent);
      if (!id || originalOf(id) === id.name) continue;
      const name = JSON.stringify(originalOf(id));
      if (isClass(node)) text.appendLeft(node.body.start + 1, `static { ${helper}(this, ${name}); }`);
      else if (node.type !== "FunctionDeclaration") wrap(text, node, `${helper}(`, `, ${name})`);
      // It can be used before its place in the block.
      else if (parent.type === "BlockStatement")
        text.appendLeft(parent.start + 1, `${helper}(${id.name}, ${name});`);
    }
    const outermost = nodes.findLast(({ node }) => isFunction(node))?.node;
    if (text.hasChanged() && outermost && isFunction(outermost))
      text.appendLeft(outermost.body.end - 1, helperFunction(helper));
  });
}

/** The variable that an anonymous function or class is named after. */
function inferredName(node: AnyNode, parent: AnyNode): Identifier | undefined {
  const isAssigned = parent.type === "AssignmentExpression" || parent.type === "AssignmentPattern";
  const target = parent.type === "VariableDeclarator" ? parent.id : isAssigned ? parent.left : undefined;
  return target?.type === "Identifier" && target !== node ? target : undefined;
}

/** A class's own `static name()` stays. The player may have an `Object` of its own. */
const helperFunction = (helper: string): string =>
  `function ${helper}(named, value) { const object = ({}).constructor; ` +
  `if (typeof object.getOwnPropertyDescriptor(named, "name").value === "string") ` +
  `object.defineProperty(named, "name", { __proto__: null, value }); return named; }`;
