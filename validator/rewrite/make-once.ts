// Each game loads a player's module anew. If that made new classes too, V8 would meet new shapes for ever, and run
// the player several times slower. So functions, constants and classes without state are made once for a context,
// and only the variables start again.
import type { AnyNode, VariableDeclarator } from "acorn";
import type MagicString from "magic-string";
import { EXPORTS, type ModuleFrame, frameOf, PARAMETERS } from "./module-frame.js";
import {
  childrenOf,
  type ClassNode,
  descendantsOf,
  type Draft,
  type FunctionNode,
  isClass,
  isFunction,
  namesIn,
  rewrite,
  unusedName,
  withoutParentheses,
} from "./rewrite.js";

/** The result is a function from the parameters to what `CountedScript` describes. */
export function makeOnce(draft: Draft, namingHelper: string): Draft {
  return rewrite(draft, (program, text) => {
    const frame = frameOf(program);
    // esbuild keeps these at the top level only where it has seen `eval`.
    const isLexical = (node: AnyNode): boolean =>
      isClass(node) || (node.type === "VariableDeclaration" && node.kind !== "var");
    if (!frame || frame.statements.some(isLexical)) text.prepend("(() => ").append(")");
    else new Hoisting(frame, text, unusedName(draft.code, "once"), namingHelper).apply();
  });
}

class Hoisting {
  private readonly nodes: ReturnType<typeof descendantsOf>;
  private readonly variables = new Set<string>();
  /** How often each name is given a value, in whatever scope. */
  private readonly assignments = new Map<string, number>();
  private readonly made = new Map<string, FunctionNode | ClassNode>();
  /** Numbers and strings. V8 folds them into the code, if they are declared once and for all. */
  private readonly constants = new Set<string>();
  /** The names that the module's statements so far may have read, by whatever calls. */
  private readonly reached = new Set<string>();
  private readonly resets: string[] = [];

  constructor(
    private readonly frame: ModuleFrame,
    private readonly text: MagicString,
    private readonly prefix: string,
    private readonly namingHelper: string,
  ) {
    this.nodes = descendantsOf(frame.outer);
    for (const name of this.nodes.flatMap(({ node }) => namesAssignedBy(node)))
      this.assignments.set(name, (this.assignments.get(name) ?? 0) + 1);
  }

  apply(): void {
    const { frame, text, prefix } = this;
    this.shareVariables();
    for (const statement of frame.statements)
      if (statement.type === "FunctionDeclaration") this.hoistFunction(statement);
    for (const statement of frame.statements) {
      if (this.isNaming(statement)) text.move(statement.start, statement.end, 0);
      else if (statement.type === "VariableDeclaration")
        for (const each of statement.declarations) this.hoistValue(each);
      else if (statement.type !== "FunctionDeclaration") this.reach(statement);
    }
    const variables = [...this.variables];
    const reset = `() => { ${variables.map((name) => `${name} = void 0;`).join(" ")} ${this.resets.join(" ")} }`;
    // Arrow functions, since a function's `arguments` would lead to the meter.
    text.prepend(`((${PARAMETERS}) => { "use strict"; var ${variables.join(", ")};\n`);
    text.prependRight(0, `\nconst ${prefix} = `);
    text.append(`\n${prefix}.once = { exposed: [${this.exposed().join(", ")}], reset: ${reset} };`);
    text.append(`${prefix}.once.reset(); return ${prefix}; })`);
  }

  /** Turns the declarations of the module's variables into assignments, to variables that all games share. */
  private shareVariables(): void {
    const { frame, text, prefix } = this;
    for (const [index, parameter] of frame.outer.params.entries()) {
      const [name = ""] = namesIn(parameter);
      this.variables.add(name);
      text.update(parameter.start, parameter.end, `${prefix}p${index}`);
      text.appendLeft(frame.outer.body.start + 1, `${name} = ${prefix}p${index};`);
    }
    const isSameScope = (node: AnyNode): boolean =>
      node === frame.inner || (!isFunction(node) && node.type !== "StaticBlock");
    for (const { node, parent } of descendantsOf(frame.outer, isSameScope)) {
      if (node.type !== "VariableDeclaration" || node.kind !== "var") continue;
      for (const name of node.declarations.flatMap(({ id }) => namesIn(id))) this.variables.add(name);
      const isLoopTarget = "left" in parent && parent.left === node;
      // Without the "0," a pattern would be read as a block.
      text.update(node.start, node.start + "var".length, isLoopTarget ? " " : "0,");
    }
  }

  private hoistFunction(node: FunctionNode): void {
    const name = node.id?.name ?? "";
    this.made.set(name, node);
    if (this.assignments.has(name)) {
      this.text.appendLeft(node.end, `const ${this.prefix}_${name} = ${name};`);
      this.resets.push(`${name} = ${this.prefix}_${name};`);
    }
    this.text.move(node.start, node.end, 0);
  }

  private hoistValue(declarator: VariableDeclarator): void {
    const { id, init, start, end } = declarator;
    const names = namesIn(id);
    // Code that reads a variable before its declaration must still find nothing there.
    const isFixed = names.every((name) => this.assignments.get(name) === 1 && !this.reached.has(name));
    if (!init || !isFixed) return this.reach(declarator);

    if (id.type === "Identifier" && (isFunction(init) || (isClass(init) && this.isStateless(init))))
      this.made.set(id.name, init);
    else if (id.type === "Identifier" ? this.isConstant(init) : this.takesParameters(id, init))
      for (const name of names) this.constants.add(name);
    else return this.reach(declarator);

    for (const name of names) this.variables.delete(name);
    this.text.appendLeft(start, "0").prependRight(start, "const ").appendLeft(end, ";").move(start, end, 0);
  }

  private reach(root: AnyNode): void {
    const due = [root];
    for (const code of due) {
      for (const { node } of descendantsOf(code)) {
        if (node.type !== "Identifier" || this.reached.has(node.name)) continue;
        this.reached.add(node.name);
        due.push(...[this.made.get(node.name) ?? []].flat());
      }
    }
  }

  private isConstant(node: AnyNode): boolean {
    if (node.type === "Literal") return !node.regex && !node.bigint;
    if (node.type === "Identifier") return this.constants.has(node.name);
    const isArithmetic = ["UnaryExpression", "BinaryExpression", "ParenthesizedExpression"].includes(
      node.type,
    );
    return isArithmetic && childrenOf(node).every((operand) => this.isConstant(operand));
  }

  /** The sandbox makes the module again if the parameters change. */
  private takesParameters(pattern: AnyNode, value: AnyNode): boolean {
    const isPlain = (part: AnyNode): boolean =>
      part.type === "Property" && !part.computed && part.value.type === "Identifier";
    const isParameters =
      value.type === "Identifier" && value.name === PARAMETERS && !this.reached.has(PARAMETERS);
    return isParameters && pattern.type === "ObjectPattern" && pattern.properties.every(isPlain);
  }

  /** Whether making the class runs no code, and gives it nowhere to keep what a snapshot would miss. */
  private isStateless({ superClass, body: { body: members } }: ClassNode): boolean {
    const isKnown =
      superClass?.type === "Identifier" && this.made.get(superClass.name)?.type === "ClassExpression";
    if (superClass && !isKnown && !this.isBuiltIn(superClass, /^(\w*Error|Object|Array|Map|Set)$/))
      return false;
    return members.every((member) => {
      if (member.type === "StaticBlock") return member.body.every((statement) => this.isNaming(statement));
      if (member.type === "PropertyDefinition" && member.static) return false;
      // A parent's constructor can return any object, which then keeps the private member for ever.
      if (member.key.type === "PrivateIdentifier") return !superClass;
      const { key, computed } = member;
      return (
        !computed ||
        (key.type === "MemberExpression" && !key.computed && this.isBuiltIn(key.object, /^Symbol$/))
      );
    });
  }

  private isBuiltIn(node: AnyNode, names: RegExp): boolean {
    if (node.type !== "Identifier" || !names.test(node.name)) return false;
    const mayBeReplaced = this.assignments.has(node.name) || this.text.original.includes("globalThis");
    return node.name in globalThis && !mayBeReplaced && !this.isDeclaredFunction(node.name);
  }

  private isDeclaredFunction(name: string): boolean {
    return this.frame.statements.some(
      (node) => node.type === "FunctionDeclaration" && node.id?.name === name,
    );
  }

  private isNaming(statement: AnyNode): boolean {
    const call = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    return (
      call?.type === "CallExpression" &&
      call.callee.type === "Identifier" &&
      call.callee.name === this.namingHelper
    );
  }

  /** A function that is only ever called cannot be changed. A class or a generator is found through what it makes. */
  private exposed(): string[] {
    const entry = this.frame.statements.at(-1);
    const lookup =
      entry && this.text.original.startsWith(`${EXPORTS} = (name) =>`, entry.start) ? entry : undefined;
    const used = new Set<string>();
    for (const { node, parent } of this.nodes) {
      if (node.type !== "Identifier" || (lookup && node.start >= lookup.start)) continue;
      const isCalled = parent.type === "CallExpression" && parent.callee === node;
      const isDeclared =
        (parent.type === "FunctionDeclaration" || parent.type === "VariableDeclarator") && parent.id === node;
      if (!isCalled && !isDeclared) used.add(node.name);
    }
    return [...this.made]
      .filter(([name, node]) => used.has(name) || isClass(node) || node.generator || hasOwnName(node))
      .map(([name]) => name);
  }
}

/** Inside itself, it can be reached by that name too. */
const hasOwnName = (node: FunctionNode): boolean => node.type === "FunctionExpression" && Boolean(node.id);

function namesAssignedBy(node: AnyNode): string[] {
  switch (node.type) {
    case "VariableDeclarator":
      return namesIn(node.id);
    case "AssignmentExpression":
    case "ForInStatement":
    case "ForOfStatement":
      return namesIn(node.left);
    case "UpdateExpression":
      return namesIn(withoutParentheses(node.argument));
    default:
      return [];
  }
}
