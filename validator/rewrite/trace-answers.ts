// Makes a script tell where each of its functions ends, so that a wrong answer has a stack as an error has.
// It edits the finished script of either clock. The player's steps are in that already, and so stay the same.
import type { AnyNode, CallExpression, TryStatement } from "acorn";
import MagicString from "magic-string";
import { stackFrame } from "../../sandbox/source-position.js";
import {
  descendantsOf,
  type FunctionNode,
  isFunction,
  parseScript,
  unusedName,
  withoutParentheses,
  wrap,
} from "./rewrite.js";
import { nameOf } from "./syntax-prices.js";

/** What `countSteps` and `restoreNames` have put around the player's own code. */
const METER = /^\$meter\d+$/;
const COUNTS_DEPTH = /^\{\$meter\d+\.depth-=\d+\}$/;
const NAMING_HELPER = /^\$name\d+$/;

/** The result is a function from an `AnswerTracer` to what `code` evaluates to. Its stacks have places in `code`. */
export function traceAnswers(code: string): string {
  const tracer = unusedName(code, "tracer");
  const text = new MagicString(code);
  try {
    const nodes = descendantsOf(parseScript(code, { locations: true }));
    const names = restoredNames(nodes.map(({ node }) => node));
    for (const { node, parent } of nodes) {
      if (!isFunction(node)) continue;
      const name = nameOf(node.id ?? holderOf(parent) ?? node);
      new ExitTracing(text, tracer, node, names.get(node) ?? names.get(name) ?? name).apply(parent);
    }
    return `((${tracer}) => ${text.toString()}\n)`;
  } catch (error) {
    // Either says that the code is nested too deeply to walk. Its faults then have no line.
    if (error instanceof RangeError || error instanceof SyntaxError) return `(() => ${code}\n)`;
    throw error;
  }
}

/** Rewrites one function, but not those inside it. */
class ExitTracing {
  constructor(
    private readonly text: MagicString,
    private readonly tracer: string,
    private readonly owner: FunctionNode,
    private readonly name: string,
  ) {}

  apply(parent: AnyNode): void {
    const { owner, text } = this;
    const head = "key" in parent ? parent : owner;
    for (const { node } of descendantsOf(owner, (inner) => !isFunction(inner))) {
      if (node.type === "TryStatement") this.keepAcrossFinally(node);
      else if (node.type === "AwaitExpression") wrap(text, node.argument, `${this.note(head)},`, ")");
      else if (node.type !== "ReturnStatement") continue;
      else if (node.argument) this.traceResult(node.argument, node, head);
      else wrap(text, node, `{${this.note(owner.async ? head : node)});`, "}");
    }
    if (owner.body.type === "BlockStatement") text.appendRight(owner.body.end - 1, `;${this.note(head)});`);
    else this.traceResult(owner.body, owner.body, head);
  }

  private traceResult(result: AnyNode, exit: AnyNode, head: AnyNode): void {
    const { text, tracer } = this;
    if (this.owner.async) return wrap(text, result, `${this.note(head)},`, ")");
    for (const branch of branchesOf(result)) {
      // A counted script's map has no place for a literal.
      const place = branch.type === "Literal" ? exit : branch;
      const call = followedCall(branch);
      if (!call) {
        wrap(text, branch, `${this.note(place)},`, ")");
        continue;
      }
      // What ran before the call, or for its arguments, did not give its value.
      const last = call.arguments.at(-1);
      if (last) wrap(text, last.type === "SpreadElement" ? last.argument : last, `${tracer}.forget(`, ")");
      wrap(text, branch, `${this.note(place, "passesOn")},(${tracer}.forget(),`, "))");
    }
  }

  /** The calls in a `finally` end after the `return` that led there. */
  private keepAcrossFinally({ finalizer }: TryStatement): void {
    const { text, tracer } = this;
    if (!finalizer || COUNTS_DEPTH.test(text.original.slice(finalizer.start, finalizer.end))) return;
    wrap(text, finalizer, `{const ${tracer}exit=${tracer}.setAside();`, `${tracer}.restore(${tracer}exit)}`);
  }

  /** A call of the tracer, still open for a value. */
  private note({ loc }: AnyNode, method = this.owner.async ? "promises" : "gives"): string {
    const { line = 0, column = 0 } = loc?.start ?? {};
    return ` ${this.tracer}.${method}(${JSON.stringify(stackFrame(this.name, line, column + 1))}`;
  }
}

/** The expressions that can give this one its value. Of those that run, it is the last. */
function branchesOf(expression: AnyNode): AnyNode[] {
  const node = withoutParentheses(expression);
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(branchesOf);
  if (node.type === "LogicalExpression") return [node.left, node.right].flatMap(branchesOf);
  if (node.type === "SequenceExpression") return node.expressions.slice(-1).flatMap(branchesOf);
  const isCharge =
    node.type === "CallExpression" &&
    node.callee.type === "MemberExpression" &&
    METER.test(nameOf(node.callee.object));
  return isCharge ? node.arguments.flatMap(branchesOf) : [node];
}

/** The answer of `hand.reduce(…)` or `hand.find(…)` is given there, and not by the callback. */
function followedCall(branch: AnyNode): CallExpression | undefined {
  const call = branch.type === "ChainExpression" ? branch.expression : branch;
  if (call.type !== "CallExpression") return undefined;
  return call.callee.type === "MemberExpression" && nameOf(call.callee) in Array.prototype ? undefined : call;
}

/** The variable or the property that an anonymous function is named after. */
function holderOf(parent: AnyNode): AnyNode | undefined {
  if (parent.type === "VariableDeclarator") return parent.id;
  if (parent.type === "AssignmentExpression") return parent.left;
  return "key" in parent ? parent.key : undefined;
}

/** The student's names for the functions that esbuild has renamed, by their new name or else by their node. */
function restoredNames(nodes: readonly AnyNode[]): Map<string | AnyNode, string> {
  const names = new Map<string | AnyNode, string>();
  for (const node of nodes) {
    if (node.type !== "CallExpression" || !NAMING_HELPER.test(nameOf(node.callee))) continue;
    const [named, name] = node.arguments;
    if (named && name?.type === "Literal") names.set(nameOf(named) || named, String(name.value));
  }
  return names;
}
