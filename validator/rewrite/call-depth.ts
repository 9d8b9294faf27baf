// How much of the counted depth a call of a function takes.
import type { AnyNode } from "acorn";
import { descendantsOf, type FunctionNode, isFunction, namesIn } from "./rewrite.js";

/** A function with more variables has a larger frame on V8's stack, so it counts as several calls. */
const VARIABLES_PER_PLAIN_CALL = 24;

/** 0 for a function that calls nothing, and so cannot take part in a recursion. That makes small ones quicker. */
export function weightOf(node: FunctionNode, parent: AnyNode): number {
  const own = descendantsOf(node, (inner) => !isFunction(inner)).map((found) => found.node);
  if (!node.generator && !node.async && !isCalledUnseen(parent) && !own.some(mayCall)) return 0;
  const declared = own.flatMap((inner) => (inner.type === "VariableDeclarator" ? namesIn(inner.id) : []));
  const widestCall = own.reduce(
    (most, inner) => Math.max(most, "arguments" in inner ? inner.arguments.length : 0),
    0,
  );
  const variables = node.params.flatMap(namesIn).length + declared.length + widestCall;
  return Math.max(1, Math.ceil(variables / VARIABLES_PER_PLAIN_CALL));
}

function mayCall(node: AnyNode): boolean {
  if (node.type !== "CallExpression")
    return ["NewExpression", "TaggedTemplateExpression", "ForOfStatement", "SpreadElement"].includes(
      node.type,
    );
  const owner = node.callee.type === "MemberExpression" ? node.callee.object : undefined;
  return owner?.type !== "Identifier" || owner.name !== "Math";
}

/** An accessor, a conversion or a proxy's trap can recurse with no call in sight. */
function isCalledUnseen(parent: AnyNode): boolean {
  if (parent.type !== "MethodDefinition" && parent.type !== "Property") return false;
  const { kind, key, computed } = parent;
  const name = key.type === "Identifier" ? key.name : "";
  return (
    kind === "get" ||
    kind === "set" ||
    computed ||
    ["toString", "valueOf", "get", "set", "has"].includes(name)
  );
}
