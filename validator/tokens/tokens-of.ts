// A module's tokens, less all that can be changed without understanding the code: names, constants, types, comments,
// layout, optional braces, imports, and the choice between an arrow and a function.
import ts from "../compile/typescript.cjs";
import { childrenOf, isAmbient } from "../compile/nodes.js";

export interface Token {
  text: string;
  /** In the module's text. */
  position: number;
}

/** Ends a stretch of code that can be moved elsewhere as a whole. */
export const BREAK = "";

type Part = ts.Node | Token | undefined;

/** Members of the library that tell what code does, and that hardly any class of a student's has. */
const LIBRARY_NAMES = new Set(
  `abs ceil concat every exp fill filter findIndex findLast flat flatMap floor forEach includes indexOf join length
   log2 map pow push reduce shift slice sort splice sqrt toSorted toString trunc unshift`.split(/\s+/),
);

const { SyntaxKind: Kind } = ts;

const SAME_AS = new Map([
  [Kind.EqualsEqualsToken, Kind.EqualsEqualsEqualsToken],
  [Kind.ExclamationEqualsToken, Kind.ExclamationEqualsEqualsToken],
]);

export function tokensOf(file: ts.SourceFile): Token[] {
  const tokens: Token[] = [];
  // Not a recursion, since long sums nest deeply.
  const stack: Part[] = [file];
  while (stack.length > 0) {
    const part = stack.pop();
    if (part === undefined) continue;
    if ("kind" in part) for (const inner of partsOf(part, file).toReversed()) stack.push(inner);
    else tokens.push(part);
  }
  return tokens;
}

/** What a node stands for, in the order of the source. */
function partsOf(node: ts.Node, file: ts.SourceFile): Part[] {
  if (leavesNoCode(node)) return [];
  const first = (text: string): Token => ({ text, position: node.getStart(file) });
  const last = (text: string): Token => ({ text, position: node.end - 1 });

  if (ts.isSourceFile(node)) return node.statements.flatMap((statement) => [statement, last(BREAK)]);
  if (ts.isClassLike(node)) return node.members.flatMap((member) => [first(BREAK), member, last(BREAK)]);
  if (isFunction(node)) {
    const { parameters, body } = node;
    const returns = body && !ts.isBlock(body) ? { text: "return", position: body.getStart(file) } : undefined;
    const parts = [first("function"), ...parameters, returns, body, last("end")];
    return isNamed(node) ? [first(BREAK), ...parts, last(BREAK)] : parts;
  }
  if (isDeclaration(node)) {
    const { name, initializer } = node;
    if (initializer && isFunction(initializer)) return [initializer];
    return [name, initializer && first("="), initializer];
  }
  if (ts.isShorthandPropertyAssignment(node)) return [node.name, first("="), node.name];
  if (ts.isBindingElement(node)) return [node.name, node.initializer];
  if (ts.isMemberName(node) || node.kind === Kind.ThisKeyword) return [first("name")];
  if (ts.isPropertyAccessExpression(node)) {
    const { expression: owner, name } = node;
    if (isGlobal(owner, "Math") || LIBRARY_NAMES.has(name.text)) return [owner, last(`.${name.text}`)];
    // What is moved into an object, a class or a submodule gains an owner.
    return isPath(owner) ? [owner] : [owner, last(".name")];
  }
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const opening = { text: "(", position: node.expression.end - 1 };
    return [node.expression, opening, ...(node.arguments ?? []), last(")")];
  }
  if (ts.isBinaryExpression(node)) return [node.left, node.operatorToken, node.right];
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return [first(`${node.operator}`), node.operand];
  if (ts.isReturnStatement(node)) return [first("return"), node.expression];
  if (ts.isNumericLiteral(node)) return [first("number")];
  if (ts.isStringLiteralLike(node)) return [first("string")];
  // Any two tables of one shape would match at length.
  if (isData(node)) return [first("data")];
  if (isWrapper(node)) return childrenOf(node);
  const kind = first(`${SAME_AS.get(node.kind) ?? node.kind}`);
  return needsEnd(node) ? [kind, ...childrenOf(node), last("end")] : [kind, ...childrenOf(node)];
}

function leavesNoCode(node: ts.Node): boolean {
  if (ts.isExpressionStatement(node)) return isLogging(node.expression);
  return (
    (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node) && node.kind !== Kind.NullKeyword) ||
    ts.isModifier(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isEmptyStatement(node) ||
    node.kind === Kind.QuestionDotToken ||
    (ts.isVariableStatement(node) && isAmbient(node)) ||
    (ts.isFunctionLike(node) && !("body" in node && node.body))
  );
}

const isLogging = (node: ts.Node): boolean =>
  ts.isCallExpression(node) &&
  ts.isPropertyAccessExpression(node.expression) &&
  isGlobal(node.expression.expression, "console");

const isGlobal = (node: ts.Node, name: string): boolean => ts.isIdentifier(node) && node.text === name;

const isFunction = (node: ts.Node): node is ts.FunctionLikeDeclaration =>
  ts.isFunctionLike(node) && "body" in node;

/** Unlike a callback, it can stand anywhere among its neighbours. */
const isNamed = (node: ts.FunctionLikeDeclaration): boolean =>
  !(ts.isArrowFunction(node) || ts.isFunctionExpression(node)) || isDeclaration(node.parent);

const isDeclaration = (
  node: ts.Node,
): node is
  ts.VariableDeclaration | ts.ParameterDeclaration | ts.PropertyDeclaration | ts.PropertyAssignment =>
  ts.isVariableDeclaration(node) ||
  ts.isParameter(node) ||
  ts.isPropertyDeclaration(node) ||
  ts.isPropertyAssignment(node);

/** Such as `this.table.total`. */
function isPath(node: ts.Node): boolean {
  let root = node;
  while (ts.isPropertyAccessExpression(root) || isCast(root)) root = root.expression;
  return ts.isIdentifier(root) || root.kind === Kind.ThisKeyword;
}

const isCast = (node: ts.Node): node is ts.Node & { expression: ts.Expression } =>
  ts.isParenthesizedExpression(node) ||
  ts.isAssertionExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  ts.isNonNullExpression(node);

const isWrapper = (node: ts.Node): boolean =>
  isCast(node) ||
  ts.isBlock(node) ||
  ts.isExpressionStatement(node) ||
  ts.isVariableStatement(node) ||
  ts.isVariableDeclarationList(node) ||
  ts.isExportAssignment(node) ||
  ts.isExpressionWithTypeArguments(node);

const needsEnd = (node: ts.Node): boolean =>
  ts.isIfStatement(node) ||
  ts.isIterationStatement(node, false) ||
  ts.isArrayLiteralExpression(node) ||
  ts.isObjectLiteralExpression(node) ||
  ts.isElementAccessExpression(node);

/** A list or an object of nothing but constants. */
function isData(node: ts.Node): boolean {
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isConstant);
  if (!ts.isObjectLiteralExpression(node)) return false;
  return node.properties.every((member) => ts.isPropertyAssignment(member) && isConstant(member.initializer));
}

const isConstant = (node: ts.Node): boolean =>
  ts.isLiteralExpression(node) ||
  [Kind.TrueKeyword, Kind.FalseKeyword, Kind.NullKeyword].includes(node.kind) ||
  (ts.isPrefixUnaryExpression(node) && isConstant(node.operand)) ||
  isData(node);
