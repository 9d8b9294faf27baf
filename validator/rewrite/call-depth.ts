// Counting the depth of calls is dear, so functions that cannot take part in a recursion are left out. The analysis
// goes by names alone. Where it is wrong, V8's own stack ends the recursion, which the meter notices.
import type { AnyNode } from "acorn";
import { type ClassNode, descendantsOf, type FunctionNode, isClass, isFunction, namesIn } from "./rewrite.js";

/** A function with more variables has a larger frame on V8's stack, so it counts as several calls. */
const VARIABLES_PER_PLAIN_CALL = 24;
const LONGEST_UNCOUNTED_CHAIN = 30;

/**
 * Built-ins that call one of their arguments: its place, and how many plain calls their own frames are worth.
 * Properties are named with their dot throughout.
 */
const CALLERS = [
  {
    names: /^\.(map|flatMap|filter|forEach|reduce|reduceRight|some|every|find(Last)?(Index)?)$/,
    place: 0,
    weight: 0,
  },
  { names: /^(\.sort|\.toSorted|Promise)$/, place: 0, weight: 1 },
  { names: /^\.(from|replace|replaceAll|parse|stringify)$/, place: 1, weight: 4 },
];
const CALLS_ANYTHING = /^\.(call|apply|construct|next|return|throw)$/;
const IS_CALLED_UNSEEN = /^\.(toString|valueOf|toJSON|get|set|has|next)$/;

export class CallDepth {
  /** For each name, all that it is ever given. */
  private readonly values = new Map<string, (AnyNode | undefined)[]>();
  private readonly bounded = new Map<AnyNode, boolean>();
  private chain = 0;

  constructor(program: AnyNode) {
    for (const { node } of descendantsOf(program)) {
      for (const [name, value] of bindingsIn(node)) {
        const known = this.values.get(name) ?? [];
        this.values.set(name, known);
        known.push(value);
      }
    }
  }

  /** How many plain calls one call of the function counts as. 0 if it is left out. */
  weightOf(node: FunctionNode, parent: AnyNode): number {
    if (this.isBounded(node) && !isCalledUnseen(parent)) return 0;
    const own = ownNodesOf(node);
    const declared = own.flatMap((inner) => (inner.type === "VariableDeclarator" ? namesIn(inner.id) : []));
    const widestCall = own.reduce(
      (most, inner) => Math.max(most, "arguments" in inner ? inner.arguments.length : 0),
      0,
    );
    const variables = node.params.flatMap(namesIn).length + declared.length + widestCall;
    const builtIn = own.reduce((most, inner) => Math.max(most, this.deepCallerOf(inner)?.weight ?? 0), 0);
    return Math.max(1, Math.ceil(variables / VARIABLES_PER_PLAIN_CALL)) + builtIn;
  }

  /** Whether to call this value is sure to lead only a few calls deep. */
  private isBounded(value: AnyNode | undefined): boolean {
    if (!value || (!isFunction(value) && !isClass(value))) return value?.type === "Literal" || isVoid(value);
    const known = this.bounded.get(value);
    if (known !== undefined || this.chain === LONGEST_UNCOUNTED_CHAIN) return known ?? false;
    // If it is met again on the way, that is a recursion.
    this.bounded.set(value, false);
    this.chain++;
    const isBounded = isClass(value)
      ? this.isBoundedClass(value)
      : !value.generator && !value.async && this.callsOnlyBounded(value);
    this.chain--;
    this.bounded.set(value, isBounded);
    return isBounded;
  }

  private isBoundedClass(node: ClassNode): boolean {
    const isConstructorBounded = node.body.body.every(
      (member) =>
        member.type !== "MethodDefinition" || member.kind !== "constructor" || this.isBounded(member.value),
    );
    return (
      isConstructorBounded &&
      this.callsOnlyBounded(node) &&
      (!node.superClass || this.isBoundedCallee(node.superClass))
    );
  }

  private callsOnlyBounded(owner: AnyNode): boolean {
    return ownNodesOf(owner).every((node) => {
      if (node.type === "TaggedTemplateExpression") return this.isBoundedCallee(node.tag);
      if (!("arguments" in node)) return true;
      return this.isBoundedCallee(node.callee) && !this.deepCallerOf(node);
    });
  }

  /** The built-in that a node calls, if it hands it a callback that may recurse. */
  private deepCallerOf(node: AnyNode): (typeof CALLERS)[number] | undefined {
    if (!("arguments" in node)) return undefined;
    const caller = CALLERS.find(({ names }) => names.test(nameOf(node.callee) ?? ""));
    const callback = caller && node.arguments[caller.place];
    return callback && !this.isBoundedCallee(callback) ? caller : undefined;
  }

  /** A name that the player gives to nothing is a built-in's. */
  private isBoundedCallee(callee: AnyNode): boolean {
    const name = nameOf(callee);
    if (name === undefined) return this.isBounded(callee);
    return (
      !CALLS_ANYTHING.test(name) && (this.values.get(name) ?? []).every((value) => this.isBounded(value))
    );
  }
}

const isVoid = (node: AnyNode | undefined): boolean =>
  node?.type === "UnaryExpression" && node.operator === "void";

const ownNodesOf = (owner: AnyNode): AnyNode[] =>
  descendantsOf(owner, (inner) => !isFunction(inner)).map(({ node }) => node);

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" ? keyName(node.property, node.computed) : undefined;
}

function keyName(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === "Literal") return `.${String(key.value)}`;
  return !isComputed && "name" in key ? `.${key.name}` : undefined;
}

/** The names that a node gives values to. A value is undefined where the syntax does not show it. */
function bindingsIn(node: AnyNode): [name: string, value: AnyNode | undefined][] {
  const unknown = (pattern: AnyNode): [string, undefined][] =>
    namesIn(pattern).map((name) => [name, undefined]);
  const given = (name: string | undefined, value: AnyNode | null | undefined): [string, AnyNode][] =>
    name !== undefined && value ? [[name, value]] : [];
  const assigned = (target: AnyNode, value: AnyNode | null | undefined): [string, AnyNode | undefined][] =>
    nameOf(target) === undefined ? unknown(target) : given(nameOf(target), value);

  if (isFunction(node)) return [...given(node.id?.name, node), ...node.params.flatMap(unknown)];
  if (isClass(node)) return given(node.id?.name, node);
  if (node.type === "VariableDeclarator") return assigned(node.id, node.init);
  if (node.type === "AssignmentExpression") return assigned(node.left, node.right);
  if (node.type === "ForOfStatement")
    return node.left.type === "VariableDeclaration"
      ? node.left.declarations.flatMap(({ id }) => unknown(id))
      : unknown(node.left);
  return "key" in node && "computed" in node ? given(keyName(node.key, node.computed), node.value) : [];
}

/** An accessor, a conversion, an iterator or a proxy's trap can recurse with no call in sight. */
function isCalledUnseen(parent: AnyNode): boolean {
  if (parent.type !== "MethodDefinition" && parent.type !== "Property") return false;
  const name = keyName(parent.key, parent.computed);
  return parent.kind === "get" || parent.kind === "set" || name === undefined || IS_CALLED_UNSEEN.test(name);
}
