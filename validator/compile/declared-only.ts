// Finds values that the types promise and no code makes: what is only declared, what a file keeps to itself, and the
// built-ins that the sandbox leaves out.
import ts from "./typescript.cjs";
import { ABSENT_GLOBALS } from "./environment.js";
import { baseNameOf, errorAt, type Finding, placeOf, spanOf, warningAt } from "./findings.js";
import {
  declarationsOf,
  isAmbient,
  isConstEnum,
  isNameOfParent,
  isUnpacked,
  nodesOf,
  symbolOf,
} from "./nodes.js";
import { isBuiltIn, isTeams } from "./program.js";
import { RunningCode, usesIn } from "./running-code.js";

/** The bundler itself gives `module` and `exports` to a file with neither import nor export. */
const MAKES_GLOBALS = /\b(globalThis|eval|Function|exports)\b/;

/** `loaded` are the files that run, and `routines` the names under which the main module exports those. */
export function declaredOnly(
  loaded: ts.SourceFile[],
  routines: ts.Node[],
  checker: ts.TypeChecker,
): Finding[] {
  const isProvidedFor = provisionsIn(loaded);
  const uses = new Map<ts.Declaration, ts.Identifier[]>();
  for (const name of loaded.flatMap(usesIn)) {
    const declaration = emptyDeclarationOf(name, checker);
    if (!declaration || (!isExported(declaration) && isProvidedFor(name.text))) continue;
    const known = uses.get(declaration) ?? [];
    uses.set(declaration, known);
    known.push(name);
  }
  if (uses.size === 0) return [];

  const running = new RunningCode(checker, true);
  const sure = new Set([
    ...loaded.flatMap((file) => running.namesIn(file)),
    ...routines.flatMap((routine) => running.namesInCallOf(routine)),
  ]);
  const mayMakeGlobals = loaded.some(({ text }) => MAKES_GLOBALS.test(text));
  // A player that may never reach the use can still play, and so it gets only a warning.
  const isFatal = (name: ts.Identifier, declaration: ts.Declaration): boolean =>
    isExported(declaration)
      ? isImportedByName(name, checker) || (sure.has(name) && failsIfUndefined(name.parent))
      : sure.has(name) && !mayMakeGlobals;
  return [...uses].flatMap(([declaration, names]) => {
    const fatal = isTeams(declaration) ? names.find((name) => isFatal(name, declaration)) : undefined;
    const name = fatal ?? names[0];
    if (!name) return [];
    const place = importOf(name, checker) ?? name;
    return [(fatal ? errorAt : warningAt)(place, "declared-only", ...explanation(name, declaration))];
  });
}

function explanation(name: ts.Identifier, declaration: ts.Declaration): [message: string, advice: string] {
  const { text } = name;
  const file = declaration.getSourceFile();
  const effect = isExported(declaration) ? "is undefined" : "throws a ReferenceError";
  const consequence = `so at ${placeOf(spanOf(name))} it ${effect}.`;
  if (isBuiltIn(declaration)) return [`The sandbox has no ${text}, ${consequence}`, "Do without it."];
  if (!isAmbient(declaration)) {
    const message = `${text} belongs to ${baseNameOf(file)} alone, since each file is a module, ${consequence}`;
    return [message, "Export it there, and import it here."];
  }
  const advice = file.isDeclarationFile
    ? "A .d.ts file has only types, and JavaScript beside it is not read. Put the code in a .ts file, in place of both."
    : '"declare" only tells the compiler that something exists. Remove that word and give it a value or a body, or do without it.';
  return [`${text} is declared at ${placeOf(spanOf(declaration))} but never defined, ${consequence}`, advice];
}

/** Where the name is declared, if that leaves it with no value. */
function emptyDeclarationOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Declaration | undefined {
  const declarations = declarationsOf(name, checker).filter(declaresValue);
  const [first] = declarations;
  if (!first) return undefined;
  if (declarations.some(isBuiltIn)) return ABSENT_GLOBALS.includes(name.text) ? first : undefined;
  const isOutOfReach = (declaration: ts.Declaration): boolean => {
    const file = declaration.getSourceFile();
    return isAmbient(declaration) || (!ts.isExternalModule(file) && file !== name.getSourceFile());
  };
  if (!declarations.every((declaration) => isTeams(declaration) && isOutOfReach(declaration)))
    return undefined;
  // `declare const console: any` speaks of something that is there.
  const global = checker.resolveName(name.text, undefined, ts.SymbolFlags.Value, false);
  const exists = global?.declarations?.some((each) => !isTeams(each)) && !ABSENT_GLOBALS.includes(name.text);
  return exists && !isExported(first) ? undefined : first;
}

/** At the top of a file or in `declare global`. */
function declaresValue(declaration: ts.Declaration): boolean {
  const isValue =
    ts.isVariableDeclaration(declaration) ||
    ts.isFunctionDeclaration(declaration) ||
    ts.isClassDeclaration(declaration) ||
    ts.isEnumDeclaration(declaration) ||
    (ts.isModuleDeclaration(declaration) && ![...nodesOf(declaration)].some(isConstEnum));
  if (!isValue || isConstEnum(declaration)) return false;
  const scope = ts.findAncestor(declaration, ts.isStatement)?.parent;
  return (
    scope !== undefined &&
    (ts.isSourceFile(scope) || (scope.parent.flags & ts.NodeFlags.GlobalAugmentation) !== 0)
  );
}

/** Whether other files get it by an import, and not as a global. */
function isExported(declaration: ts.Declaration): boolean {
  const file = declaration.getSourceFile();
  const isTopLevel = ts.findAncestor(declaration, ts.isStatement)?.parent === file;
  const saysExport = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export) !== 0;
  return isTopLevel && ts.isExternalModule(file) && (saysExport || file.isDeclarationFile);
}

/** A player may look whether a global is there, or make one through `globalThis`. */
function provisionsIn(files: ts.SourceFile[]): (name: string) => boolean {
  const words = files.flatMap((file) =>
    [...nodesOf(file)].filter((node) => ts.isIdentifier(node) || ts.isStringLiteral(node)),
  );
  const usesGlobalObject = words.some(({ text }) => text === "globalThis");
  const isKey = (word: ts.Node): boolean =>
    ts.isStringLiteral(word) ||
    (isNameOfParent(word) &&
      (ts.isPropertyAccessExpression(word.parent) || ts.isObjectLiteralElement(word.parent)));
  const provided = words.filter(
    (word) => ts.isTypeOfExpression(word.parent) || (usesGlobalObject && isKey(word)),
  );
  const names = new Set(provided.map(({ text }) => text));
  return (name) => names.has(name);
}

/** Modules that are linked by a name that one of them lacks cannot be loaded at all. */
function isImportedByName(name: ts.Identifier, checker: ts.TypeChecker): boolean {
  const isAlias = ((symbolOf(name, checker)?.flags ?? 0) & ts.SymbolFlags.Alias) !== 0;
  const isMember = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name;
  return isAlias && !isMember && !isUnpacked(name);
}

/** The quoted path by which the name, or the `Util` of `Util.name`, is imported. */
function importOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Node | undefined {
  const { parent } = name;
  const imported = ts.isPropertyAccessExpression(parent) ? parent.expression : name;
  const [declaration] = symbolOf(imported, checker)?.declarations ?? [];
  return ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
}

/** Whether the expression is called, extended or looked into. */
function failsIfUndefined(expression: ts.Node): boolean {
  const { parent } = expression;
  const needsValue =
    ts.isCallOrNewExpression(parent) ||
    ts.isPropertyAccessExpression(parent) ||
    ts.isElementAccessExpression(parent) ||
    ts.isExpressionWithTypeArguments(parent);
  return needsValue && parent.expression === expression && !ts.isOptionalChain(parent);
}
