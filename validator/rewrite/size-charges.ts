import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { descendantsOf, isClass, wrap } from "./rewrite.js";
import { nameOf } from "./syntax-prices.js";

const TAKES_CALLBACK = /^(map|filter|forEach|reduce|reduceRight|some|every|find(Last)?(Index)?)$/;
const BUILT_IN_FUNCTION =
  /^(Boolean|Number|String|BigInt|Symbol|Object|Array|isNaN|isFinite|parseInt|parseFloat)$/;

/** Hands the meter whatever the syntax walks or builds, to be charged by its size. The runtime prices the built-ins. */
export class SizeCharging {
  /** The classes that cannot be collections. */
  private readonly ownClasses = new Set<string>();

  constructor(
    private readonly text: MagicString,
    private readonly meter: string,
    program: AnyNode,
  ) {
    for (const { node, parent } of descendantsOf(program)) {
      if (!isClass(node) || node.superClass) continue;
      const id =
        parent.type === "AssignmentExpression"
          ? parent.left
          : parent.type === "VariableDeclarator"
            ? parent.id
            : node.id;
      if (id?.type === "Identifier") this.ownClasses.add(id.name);
    }
  }

  /** Call it for the inner nodes first. */
  charge(node: AnyNode, parent: AnyNode): void {
    const { meter, text } = this;
    const spreads = (parts: readonly (AnyNode | null)[]): boolean =>
      parts.some((part) => part?.type === "SpreadElement");
    if (node.type === "ArrayExpression" && spreads(node.elements)) wrap(text, node, `(${meter}.built(`, "))");
    if (node.type === "ObjectExpression" && spreads(node.properties))
      wrap(text, node, `(${meter}.copied(`, "))");
    if (node.type === "SpreadElement" && "arguments" in parent)
      wrap(text, node.argument, `${meter}.spread(`, ")");
    const callback = builtInCallbackOf(node);
    if (callback) wrap(text, callback, `${meter}.paying(`, ")");
    if (this.mayBuildCollection(node)) wrap(text, node, `(${meter}.built(`, "))");
    const rests = node.type === "VariableDeclarator" && node.init ? this.restCharges([node.id]) : [];
    if (rests.length > 0) text.appendLeft(node.end, `,{}=(${rests.join(",")})`);
    const assigned = node.type === "AssignmentExpression" ? this.restCharges([node.left]) : [];
    if (assigned.length > 0) wrap(text, node, "([", `,${assigned.join(",")}][0])`);
  }

  private mayBuildCollection(node: AnyNode): boolean {
    if (!("arguments" in node) || node.arguments.length === 0) return false;
    const name = node.callee.type === "Identifier" ? node.callee.name : "";
    return node.type === "NewExpression"
      ? !this.ownClasses.has(name)
      : name === "Array" || node.callee.type === "Super";
  }

  /** Expressions that charge for what the `...rest` in these patterns has copied, once they are bound. */
  restCharges(patterns: readonly AnyNode[]): string[] {
    const isPattern = ({ type }: AnyNode): boolean => /Pattern$|^Property$|^VariableDeclarat/.test(type);
    return patterns
      .filter(isPattern)
      .flatMap((pattern) => descendantsOf(pattern, isPattern))
      .flatMap(({ node, parent }) =>
        node.type === "RestElement" && node.argument.type === "Identifier"
          ? [`${this.meter}.${parent.type === "ObjectPattern" ? "copied" : "built"}(${node.argument.name})`]
          : [],
      );
  }
}

/** A player's own callback pays for each item. A built-in one, as in `map(Number)`, would pay nothing. */
function builtInCallbackOf(node: AnyNode): AnyNode | undefined {
  if (node.type !== "CallExpression" || !TAKES_CALLBACK.test(nameOf(node.callee))) return undefined;
  const [callback] = node.arguments;
  if (callback?.type === "Identifier") return BUILT_IN_FUNCTION.test(callback.name) ? callback : undefined;
  return callback?.type === "MemberExpression" || callback?.type === "CallExpression" ? callback : undefined;
}
