// Follows what a piece of code runs, as far as the types show, without running it.
import ts from "./typescript.cjs";
import { childrenOf, declarationsOf, isAmbient, isNameOfParent, isUnpacked, nodesOf } from "./nodes.js";
import { isBuiltIn, isTeams } from "./program.js";

/** Built-ins that call the function that they are given, before they return. */
const CALLS_BACK =
  /^(map|flatMap|filter|forEach|reduce(Right)?|some|every|find(Last)?(Index)?|sort|toSorted|from|replace(All)?|parse|stringify)$/;
const SHORT_CIRCUITS = /^(&&|\|\||\?\?)=?$/;

/** It enters each function once, however many pieces of code it is given. */
export class RunningCode {
  private readonly entered = new Set<ts.Node>();
  private readonly made: ts.ClassLikeDeclaration[] = [];

  /** With `isSure`, it leaves out whatever a condition, an early exit or a `catch` protects. */
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly isSure = false,
  ) {}

  /** The names that are evaluated when `code` is, in the functions that it calls too. */
  namesIn(code: ts.Node): ts.Identifier[] {
    const partsOf = (node: ts.Node): ts.Node[] => [
      ...this.partsRunWith(node),
      ...this.calledBy(node).flatMap((called) => this.enter(called)),
    ];
    return [...nodesOf(code, partsOf)].filter(isUse);
  }

  namesInCallOf(callee: ts.Node): ts.Identifier[] {
    return this.functionsOf(callee)
      .flatMap((called) => this.enter(called))
      .flatMap((part) => this.namesIn(part));
  }

  private partsRunWith(node: ts.Node): ts.Node[] {
    const parts = codeIn(node);
    const isDeferred = ts.isFunctionLike(node) || (ts.isPropertyDeclaration(node) && !isStatic(node));
    if (isDeferred) return parts.filter((part) => ts.isDecorator(part) || ts.isComputedPropertyName(part));
    if (!this.isSure) return parts;
    if (ts.isTryStatement(node) && node.catchClause) return [];
    if (isChoice(node)) return parts.slice(0, 1);
    const exit = ts.isBlock(node) ? parts.findIndex(mayExit) : -1;
    return exit < 0 ? parts : parts.slice(0, exit + 1);
  }

  private calledBy(node: ts.Node): ts.Node[] {
    if (ts.isPropertyAccessExpression(node)) {
      const { parent } = node;
      const isSet =
        ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.getText() === "=";
      return declarationsOf(node.name, this.checker).filter(isSet ? ts.isSetAccessor : ts.isGetAccessor);
    }
    if (ts.isTaggedTemplateExpression(node)) return this.functionsOf(node.tag);
    if (ts.isDecorator(node)) return this.functionsOf(node.expression);
    if (!ts.isCallOrNewExpression(node)) return [];
    // A generator runs only as it is read.
    const isRead = ts.isSpreadElement(node.parent) || ts.isForOfStatement(node.parent);
    const callbacks = (node.arguments ?? []).flatMap((argument, place) =>
      this.functionsOf(argument).filter(() => this.callsBack(node.expression, place)),
    );
    return [...this.functionsOf(node.expression), ...callbacks].filter(
      (called) => isRead || !isGenerator(called),
    );
  }

  /** Whether calling `callee` calls its argument at that place, and does not just keep it for later. */
  private callsBack(callee: ts.Expression, place: number): boolean {
    if (this.isCallingBuiltIn(callee)) return true;
    return this.functionsOf(callee)
      .filter(ts.isFunctionLike)
      .some((called) => {
        const isParameter = (node: ts.Node): boolean =>
          ts.isIdentifier(node) &&
          declarationsOf(node, this.checker).some((each) => each === called.parameters[place]);
        const isCalledBy = ({ expression, arguments: given }: ts.CallExpression): boolean =>
          isParameter(expression) || (given.some(isParameter) && this.isCallingBuiltIn(expression));
        return codeIn(called)
          .flatMap((part) => [...nodesOf(part, (node) => this.partsRunWith(node))])
          .some((node) => ts.isCallExpression(node) && isCalledBy(node));
      });
  }

  private isCallingBuiltIn(callee: ts.Expression): boolean {
    return (
      ts.isPropertyAccessExpression(callee) &&
      CALLS_BACK.test(callee.name.text) &&
      declarationsOf(callee.name, this.checker).every(isBuiltIn)
    );
  }

  /** The team's functions and classes that an expression stands for. */
  private functionsOf(expression: ts.Node, seen = new Set<ts.Node>()): ts.Node[] {
    if (seen.has(expression)) return [];
    seen.add(expression);
    if (ts.isFunctionLike(expression) || ts.isClassLike(expression)) return [expression];
    if (
      ts.isParenthesizedExpression(expression) ||
      ts.isAsExpression(expression) ||
      ts.isNonNullExpression(expression)
    )
      return this.functionsOf(expression.expression, seen);
    if (ts.isPropertyAccessExpression(expression))
      return this.functionsOf(
        /^(call|apply)$/.test(expression.name.text) ? expression.expression : expression.name,
        seen,
      );
    if (!ts.isMemberName(expression)) return [];
    return declarationsOf(expression, this.checker)
      .filter(isTeams)
      .flatMap((declaration) => this.implementationsOf(declaration))
      .flatMap((declaration) => this.functionsOf(valueOf(declaration) ?? declaration, seen));
  }

  /** A method of an interface, or an abstract one, may be that of any class of which an object has been made. */
  private implementationsOf(declaration: ts.Declaration): ts.Declaration[] {
    const isOpen = ts.isMethodSignature(declaration) || hasModifier(declaration, ts.ModifierFlags.Abstract);
    if (!isOpen || ts.isClassLike(declaration)) return [declaration];
    const name = ts.getNameOfDeclaration(declaration)?.getText();
    const members = this.isSure ? [] : this.made.flatMap((made) => [...made.members]);
    return members.filter((member) => member.name?.getText() === name);
  }

  private enter(called: ts.Node): ts.Node[] {
    if (this.entered.has(called) || isAmbient(called)) return [];
    this.entered.add(called);
    if (!ts.isClassLike(called)) return hasModifier(called, ts.ModifierFlags.Async) ? [] : codeIn(called);
    this.made.push(called);
    const parents = (called.heritageClauses ?? [])
      .filter(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
      .flatMap(({ types }) => types.flatMap(({ expression }) => this.functionsOf(expression)));
    const own = called.members.filter(
      (member) =>
        ts.isConstructorDeclaration(member) || (ts.isPropertyDeclaration(member) && !isStatic(member)),
    );
    return [...parents, ...own].flatMap((part) => this.enter(part));
  }
}

/** Every name in a file that is evaluated if its code is reached. */
export const usesIn = (file: ts.SourceFile): ts.Identifier[] => [...nodesOf(file, codeIn)].filter(isUse);

/** A node's children, without those that are types or only link modules. */
function codeIn(node: ts.Node): ts.Node[] {
  const isLink = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
  const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  if (isLink || isType || hasModifier(node, ts.ModifierFlags.Ambient)) return [];
  return childrenOf(node).filter((child) =>
    ts.isHeritageClause(child)
      ? child.token === ts.SyntaxKind.ExtendsKeyword
      : !ts.isTypeNode(child) || ts.isExpressionWithTypeArguments(child),
  );
}

function isUse(node: ts.Node): node is ts.Identifier {
  return (
    ts.isIdentifier(node) &&
    (!isNameOfParent(node) || ts.isPropertyAccessExpression(node.parent) || isUnpacked(node))
  );
}

function valueOf(declaration: ts.Declaration): ts.Node | undefined {
  if (ts.isShorthandPropertyAssignment(declaration)) return declaration.name;
  if (ts.isExportAssignment(declaration)) return declaration.expression;
  return ts.hasOnlyExpressionInitializer(declaration) && !ts.isParameter(declaration)
    ? declaration.initializer
    : undefined;
}

/** Whether only its first part is sure to run. */
function isChoice(node: ts.Node): boolean {
  if (ts.isBinaryExpression(node)) return SHORT_CIRCUITS.test(node.operatorToken.getText());
  const isLoopOnCondition = ts.isWhileStatement(node);
  const hasDefault = ts.isParameter(node) || ts.isBindingElement(node);
  const branches = ts.isIfStatement(node) || ts.isConditionalExpression(node) || ts.isSwitchStatement(node);
  return branches || isLoopOnCondition || hasDefault || ts.isOptionalChain(node);
}

function mayExit(statement: ts.Node): boolean {
  return [...nodesOf(statement, (node) => (ts.isFunctionLike(node) ? [] : childrenOf(node)))].some(
    (node) => ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node),
  );
}

const hasModifier = (node: ts.Node, flag: ts.ModifierFlags): boolean =>
  ts.canHaveModifiers(node) && (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;

const isStatic = (node: ts.Node): boolean => hasModifier(node, ts.ModifierFlags.Static);

const isGenerator = (node: ts.Node): boolean =>
  (node as { asteriskToken?: ts.Node }).asteriskToken !== undefined;
