// Ways around TypeScript's syntax trees.
import ts from "./typescript.cjs";
import type { Span } from "./findings.js";

export function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  ts.forEachChild(node, (child) => void children.push(child));
  return children;
}

/** `root` and every node under it, in source order. It keeps its own stack, since long sums nest deeply. */
export function* nodesOf(root: ts.Node, partsOf = childrenOf): Generator<ts.Node> {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    for (const part of partsOf(node).toReversed()) stack.push(part);
  }
}

/** The innermost node in which a span begins. */
export function nodeAt({ file, start }: Span): ts.Node {
  const holders = (node: ts.Node): ts.Node[] =>
    childrenOf(node).filter(({ pos, end }) => pos <= start && start < end);
  return [...nodesOf(file, holders)].at(-1) ?? file;
}

/** Whether the node gives a name to its parent, as in `let a`, `{ a: 1 }` or `import { a as b }`. */
export function isNameOfParent(node: ts.Node): boolean {
  const { parent } = node;
  const { name, propertyName } = parent as { name?: ts.Node; propertyName?: ts.Node };
  return (name === node || propertyName === node) && !ts.isShorthandPropertyAssignment(parent);
}

/** Whether it only tells the compiler of something, and so leaves no code. */
export function isAmbient(declaration: ts.Node): boolean {
  const saysDeclare = (node: ts.Node): boolean =>
    ts.canHaveModifiers(node) &&
    (ts.getModifiers(node) ?? []).some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
  return (
    declaration.getSourceFile().isDeclarationFile || ts.findAncestor(declaration, saysDeclare) !== undefined
  );
}

/** The declarations of what a name stands for, past all imports. */
export function declarationsOf(name: ts.Node, checker: ts.TypeChecker): ts.Declaration[] {
  const symbol = symbolOf(name, checker);
  const isAlias = symbol !== undefined && (symbol.flags & ts.SymbolFlags.Alias) !== 0;
  return (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? [];
}

export function symbolOf(name: ts.Node, checker: ts.TypeChecker): ts.Symbol | undefined {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent) && parent.name === name)
    return checker.getShorthandAssignmentValueSymbol(parent);
  if (isUnpacked(name)) return checker.getTypeAtLocation(parent.parent).getProperty(name.getText());
  return checker.getSymbolAtLocation(name);
}

/** Whether it is the `a` in `const { a } = owner` or in `const { a: b } = owner`. */
export function isUnpacked(name: ts.Node): boolean {
  const { parent } = name;
  return (
    ts.isBindingElement(parent) &&
    ts.isObjectBindingPattern(parent.parent) &&
    !parent.dotDotDotToken &&
    (parent.propertyName ?? parent.name) === name
  );
}

/** Its members are written into the code that uses them, so it needs no value. */
export const isConstEnum = (node: ts.Node): boolean =>
  ts.isEnumDeclaration(node) && (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Const) !== 0;
