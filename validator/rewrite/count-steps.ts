// Makes a bundle count its own steps. Straight code is charged in one go, at the start of the function or the turn
// of the loop that holds it. Only those charges look whether the time is spent, so that is where a player stops.
import type { AnyNode, CatchClause, PropertyDefinition } from "acorn";
import type MagicString from "magic-string";
import { MAX_DEPTH } from "../../sandbox/runtime/counted/units.js";
import { CallDepth } from "./call-depth.js";
import {
  childrenOf,
  descendantsOf,
  type Draft,
  type FunctionNode,
  isClass,
  isFunction,
  rewrite,
  unusedName,
  withoutParentheses,
  wrap,
} from "./rewrite.js";
import { SizeCharging } from "./size-charges.js";
import { ENTRY_PRICE, LOOP_PRICES, priceOf } from "./syntax-prices.js";

/** Code that may be skipped gets a charge of its own from this price on. Below it, the charge would cost too much. */
const WORTH_A_CHARGE = 12;

type Loop = Extract<AnyNode, { type: keyof typeof LOOP_PRICES }>;

/** The result is a function from a `Meter` to what `draft` evaluates to. */
export function countSteps(draft: Draft): Draft {
  const meter = unusedName(draft.code, "meter");
  return rewrite(draft, (program, text) => {
    new StepCounting(text, meter, program).visit(program, program);
    text.prepend(`((${meter}) => { "use strict"; return `).append("\n})");
  });
}

class StepCounting {
  /** The name of the `Frame` in a generator or an async function. */
  private readonly frame: string;
  private readonly sizes: SizeCharging;
  private readonly depth: CallDepth;
  private enclosing: FunctionNode | undefined;

  constructor(
    private readonly text: MagicString,
    private readonly meter: string,
    program: AnyNode,
  ) {
    this.frame = `${meter}frame`;
    this.depth = new CallDepth(program);
    this.sizes = new SizeCharging(text, meter, program);
  }

  /** Rewrites a node, and returns the steps that the code around it is to be charged for it. */
  visit(node: AnyNode | null | undefined, parent: AnyNode): number {
    if (!node) return 0;
    const steps = priceOf(node) + this.visitParts(node, parent);
    this.sizes.charge(node, parent);
    return steps;
  }

  private visitParts(node: AnyNode, parent: AnyNode): number {
    switch (node.type) {
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return this.visitFunction(node, parent);
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return this.visitLoop(node);
      case "BlockStatement":
        return this.visitStatements(node.body, node);
      case "IfStatement":
        return (
          this.visit(node.test, node) +
          Math.max(this.visitBranch(node.consequent, node), this.visitBranch(node.alternate, node))
        );
      case "ConditionalExpression":
        return (
          this.visit(node.test, node) +
          Math.max(this.visit(node.consequent, node), this.visit(node.alternate, node))
        );
      case "SwitchCase": {
        const steps = this.visitStatements(node.consequent, node);
        if (node.consequent[0]) this.text.prependRight(node.consequent[0].start, this.charge(steps));
        return this.visit(node.test, node);
      }
      case "CatchClause":
        return this.visitCatch(node);
      case "TryStatement": {
        const steps = this.visitChildren(node);
        if (node.finalizer) this.text.prependLeft(node.finalizer.start + 1, this.checkedCharge(1));
        return steps;
      }
      case "PropertyDefinition":
        return this.visitField(node);
      case "YieldExpression":
      case "AwaitExpression":
        return this.visitSuspension(node);
      default:
        return this.visitChildren(node);
    }
  }

  private visitChildren(node: AnyNode): number {
    // A shorthand property has one node for its key and its value.
    return [...new Set(childrenOf(node))].reduce((steps, child) => steps + this.visit(child, node), 0);
  }

  /** What follows an early exit is charged only if it is reached. */
  private visitStatements(statements: readonly AnyNode[], parent: AnyNode): number {
    return statements.reduceRight((rest, statement) => {
      const steps = this.visit(statement, parent);
      if (rest < WORTH_A_CHARGE || !mayExit(statement)) return steps + rest;
      this.text.appendLeft(statement.end, this.charge(rest));
      return steps;
    }, 0);
  }

  private visitBranch(branch: AnyNode | null | undefined, parent: AnyNode): number {
    const steps = this.visit(branch, parent);
    if (!branch || steps < WORTH_A_CHARGE) return steps;
    wrap(this.text, branch, `{${this.charge(steps)}`, "}");
    return 0;
  }

  private visitLoop(loop: Loop): number {
    const [once, eachTurn] = partsOf(loop);
    const visitAll = (parts: (AnyNode | null | undefined)[]): number =>
      parts.reduce((steps, part) => steps + this.visit(part, loop), 0);
    const stepsOnce = visitAll(once);
    let before = this.checkedCharge(LOOP_PRICES[loop.type] + visitAll(eachTurn));
    let after = "";
    if ("left" in loop) before += this.sizes.restCharges([loop.left]).join(",") + ";";
    if (loop.type === "ForOfStatement" && loop.await) {
      wrap(this.text, loop.right, `${this.frame}.pause(`, ")");
      before += `${this.frame}.resume();try{`;
      after = `}finally{${this.frame}.pause()}`;
    }
    // On the line of the loop's head, which a fault is to name.
    this.text
      .appendLeft(this.endOfTextBefore(loop.body), `{${before}`)
      .appendLeft(loop.body.end, `${after}}`);
    return stepsOnce;
  }

  private visitFunction(node: FunctionNode, parent: AnyNode): number {
    const { enclosing } = this;
    this.enclosing = node;
    const parameterSteps = node.params.reduce(
      (steps, parameter) => steps + this.visitParameter(parameter),
      0,
    );
    const steps = ENTRY_PRICE + parameterSteps + this.visit(node.body, node);
    this.enclosing = enclosing;

    const [entry, exit] = this.entryAndExit(
      steps,
      this.depth.weightOf(node, parent),
      node.generator || node.async,
    );
    const before = `${entry}${this.sizes.restCharges(node.params).join(",")};`;
    if (node.body.type === "BlockStatement")
      this.text.prependLeft(node.body.start + 1, before).appendRight(node.body.end - 1, exit);
    else wrap(this.text, node.body, `{${before}return `, `${exit}}`);
    return 0;
  }

  private entryAndExit(steps: number, weight: number, canPause = false): [string, string] {
    const { meter, frame } = this;
    if (weight === 0) return [this.checkedCharge(steps), ""];
    if (canPause) {
      const entry = `const ${frame}=${meter}.frame(${weight});${this.charge(steps)}${frame}.resume();try{`;
      return [entry, `}finally{${frame}.pause()}`];
    }
    const check = `if((${meter}.fuel-=${Math.ceil(steps)})<0||${meter}.depth>=${MAX_DEPTH})${meter}.check();`;
    return [`${check}${meter}.depth+=${weight};try{`, `}finally{${meter}.depth-=${weight}}`];
  }

  /** Defaults run before the function's body has charged anything. */
  private visitParameter(node: AnyNode): number {
    if (node.type === "AssignmentPattern")
      return this.visitParameter(node.left) + this.visitInitializer(node.right, node);
    if (node.type === "Property")
      return (
        1 + (node.computed ? this.visitInitializer(node.key, node) : 0) + this.visitParameter(node.value)
      );
    return childrenOf(node).reduce((steps, child) => steps + this.visitParameter(child), priceOf(node));
  }

  /** A field is set each time that an object is made, and not where its class is. */
  private visitField(field: PropertyDefinition): number {
    const { key, value } = field;
    const steps = value ? this.visitInitializer(value, field) : 0;
    // A function would lose the name that it takes from the field.
    if (value && steps > 0 && !isDefinition(value))
      wrap(this.text, value, `(${this.charge(steps).slice(0, -1)},`, ")");
    return this.visit(key, field);
  }

  /** One that calls something can recurse, so it is counted like a call of its own. */
  private visitInitializer(value: AnyNode, parent: AnyNode): number {
    const steps = this.visit(value, parent);
    const parts = [value, ...descendantsOf(value, (node) => !isFunction(node)).map(({ node }) => node)];
    if (
      isDefinition(value) ||
      !parts.some((node) => "arguments" in node || node.type === "TaggedTemplateExpression")
    )
      return steps;
    const [entry, exit] = this.entryAndExit(steps, 1);
    wrap(this.text, value, `(()=>{${entry}return `, `${exit}})()`);
    return 0;
  }

  private visitCatch(clause: CatchClause): number {
    const { param, body } = clause;
    const steps = this.visit(param, clause) + this.visit(body, clause);
    const error = param?.type === "Identifier" ? param.name : "";
    this.text.prependLeft(body.start + 1, `${this.charge(steps)}${this.meter}.caught(${error});`);
    return 0;
  }

  private visitSuspension(node: Extract<AnyNode, { type: "YieldExpression" | "AwaitExpression" }>): number {
    const { frame, text } = this;
    const steps = this.visit(node.argument, node);
    const delegates = node.type === "YieldExpression" && node.delegate && !this.enclosing?.async;
    if (node.argument) wrap(text, node.argument, `${frame}.${delegates ? "delegate" : "pause"}(`, ")");
    else text.appendLeft(node.end, ` ${frame}.pause()`);
    wrap(text, node, `${frame}.resume(`, ")");
    return steps;
  }

  private charge(steps: number): string {
    return steps > 0 ? `${this.meter}.fuel-=${Math.ceil(steps)};` : "";
  }

  private checkedCharge(steps: number): string {
    return `if((${this.meter}.fuel-=${Math.ceil(steps)})<0)${this.meter}.refuel();`;
  }

  private endOfTextBefore({ start }: AnyNode): number {
    let end = start;
    while (/\s/.test(this.text.original.charAt(end - 1))) end--;
    return end;
  }
}

/** The parts that run once, and those that run for each turn. */
function partsOf(loop: Loop): [(AnyNode | null | undefined)[], (AnyNode | null | undefined)[]] {
  if ("left" in loop) return [[loop.right], [loop.left, loop.body]];
  return loop.type === "ForStatement"
    ? [[loop.init], [loop.test, loop.update, loop.body]]
    : [[], [loop.test, loop.body]];
}

function mayExit(statement: AnyNode | null | undefined): boolean {
  if (statement?.type === "IfStatement") return mayExit(statement.consequent) || mayExit(statement.alternate);
  if (statement?.type === "BlockStatement") return statement.body.some(mayExit);
  return /^(Return|Break|Continue|Throw)Statement$/.test(statement?.type ?? "");
}

function isDefinition(node: AnyNode): boolean {
  const inner = withoutParentheses(node);
  return isFunction(inner) || isClass(inner);
}
