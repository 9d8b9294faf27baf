import { originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import type { AnyNode, Identifier } from "acorn";
import type { Script } from "../../sandbox/types.js";
import ts from "../compile/typescript.cjs";
import { frameOf } from "./module-frame.js";
import { descendantsOf, type Draft, isClass, isFunction, rewrite, wrap } from "./rewrite.js";

/**
 * esbuild renames a class that refers to itself, and one of two things that share a name. This gives each its own
 * `name` back, through a function called `helper`. esbuild's `keepNames` would slow the making of every closure.
 */
export function restoreNames(script: Script, helper: string): Draft {
  const originalName = originalNames(script);

  return rewrite({ code: script.code, maps: [script.sourceMap] }, (program, text) => {
    for (const { node, parent } of descendantsOf(program)) {
      if (!isFunction(node) && !isClass(node)) continue;
      const id = node.id ?? inferredName(node, parent);
      if (!id || originalName(id) === id.name) continue;
      const name = JSON.stringify(originalName(id));
      if (isClass(node)) text.appendLeft(node.body.start + 1, `static { ${helper}(this, ${name}); }`);
      else if (node.type !== "FunctionDeclaration") wrap(text, node, `${helper}(`, `, ${name})`);
      // It can be used before its place in the block.
      else if (parent.type === "BlockStatement")
        text.appendLeft(parent.start + 1, `${helper}(${id.name}, ${name});`);
    }
    const frame = text.hasChanged() ? frameOf(program) : undefined;
    if (frame) text.appendLeft(frame.inner.body.start + 1, helperFunction(helper));
  });
}

function originalNames({ code, sourceMap }: Script): (id: Identifier) => string {
  const map = new TraceMap(sourceMap);
  const lines = ts.createSourceMapSource("bundle", code);
  return ({ name, start }) => {
    // These are the ways in which esbuild changes a name, or makes one up.
    if (!/^_|\d$|_default$/.test(name)) return name;
    const { line, character } = lines.getLineAndCharacterOfPosition(start);
    const original = originalPositionFor(map, { line: line + 1, column: character });
    if (!original.source || original.name !== null || !/^_|_default\d*$/.test(name))
      return original.name ?? name;
    // The map has no name for the `_State` by which a class refers to itself, so it is read from the source.
    const text =
      sourceContentFor(map, original.source)?.split(/\r\n|[\n\r\u2028\u2029]/)[original.line - 1] ?? "";
    const written = /^[\p{ID_Continue}$]+/u.exec(text.slice(original.column))?.[0];
    if (/_default\d*$/.test(name) && !written?.endsWith("_default")) return "default";
    return written !== undefined && name.startsWith(`_${written}`) ? written : name;
  };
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
