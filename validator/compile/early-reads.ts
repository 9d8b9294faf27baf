// In a bundle, each module's `const`, `let` and `class` becomes a `var`. So where Node would throw, since a name is
// used before its declaration has run, a player reads `undefined` and plays on. TypeScript sees only the plainest cases.
import ts from "./typescript.cjs";
import { type Finding, placeOf, spanOf, warningAt } from "./findings.js";
import { declarationsOf, isAmbient, isConstEnum, nodesOf } from "./nodes.js";
import { RunningCode } from "./running-code.js";

/** `files` are in the order in which they are loaded. */
export function earlyReads(files: ts.SourceFile[], checker: ts.TypeChecker): Finding[] {
  const steps = files.flatMap(({ statements }) =>
    statements.flatMap((each): ts.Node[] =>
      ts.isVariableStatement(each) ? [...each.declarationList.declarations] : [each],
    ),
  );
  const unset = new Set(steps.flatMap(bindingsOf));
  const running = new RunningCode(checker);
  const findings: Finding[] = [];
  for (const step of steps) {
    for (const name of running.namesIn(step)) {
      // Of an enum in several parts, the first makes the object.
      const declaration = declarationsOf(name, checker).find(
        (each) => !ts.isInterfaceDeclaration(each) && !ts.isTypeAliasDeclaration(each),
      );
      if (!declaration || !unset.has(declaration) || isOwnName(name, declaration, step)) continue;
      findings.push(earlyRead(name, declaration, step));
      // One warning will do for each.
      unset.delete(declaration);
    }
    for (const binding of bindingsOf(step)) unset.delete(binding);
  }
  return findings;
}

/** The declarations that have no value until this step has run. A `var` has none in Node either. */
function bindingsOf(step: ts.Node): ts.Node[] {
  const isPlainEnum = ts.isEnumDeclaration(step) && !isConstEnum(step);
  if (ts.isClassDeclaration(step) || ts.isExportAssignment(step) || isPlainEnum)
    return isAmbient(step) ? [] : [step];
  if (!ts.isVariableDeclaration(step) || !(step.parent.flags & ts.NodeFlags.BlockScoped) || isAmbient(step))
    return [];
  return [step, ...[...nodesOf(step.name)].filter(ts.isBindingElement)];
}

/** A class or an enum has its own name from the start, and a pattern may use what it has unpacked so far. */
function isOwnName(name: ts.Node, declaration: ts.Node, step: ts.Node): boolean {
  const isIn = (inner: ts.Node, outer: ts.Node): boolean =>
    ts.findAncestor(inner, (node) => node === outer) !== undefined;
  if (ts.isClassDeclaration(declaration) || ts.isEnumDeclaration(declaration)) return isIn(name, declaration);
  return ts.isBindingElement(declaration) && isIn(declaration, step) && isIn(name, step);
}

function earlyRead(name: ts.Identifier, declaration: ts.Node, step: ts.Node): Finding {
  const [declared, started] = [placeOf(spanOf(declaration)), placeOf(spanOf(step))];
  const isCircular = declaration.getSourceFile() !== step.getSourceFile();
  const isCalled = ts.findAncestor(name, (node) => node === step) === undefined;
  const message =
    `${name.text} can be used here before its declaration at ${declared} has run` +
    (isCalled ? `, when ${started} calls this code` : "") +
    (isCircular ? ", because of a circular import" : "") +
    ". Node would throw. Here it is undefined at that time, and arithmetic with it gives NaN.";
  const advice = isCircular
    ? `Move ${name.text} to a submodule that imports none of those that use it.`
    : declaration === step
      ? "Its own definition needs it. Work that part out afterwards."
      : `Move its declaration above ${started}.`;
  return warningAt(name, "early-read", message, advice);
}
