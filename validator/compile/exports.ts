import { distance } from "fastest-levenshtein";
import ts from "./typescript.cjs";
import { errorAt, type Finding, nodesOf } from "./findings.js";

const MAX_TYPOS = 3;

/** The values that the main module exports, each with the place to point at. */
export function exportedValues(program: ts.Program, main: ts.SourceFile): Map<string, ts.Node> {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(main);
  if (!module) return new Map();
  // The module's type has a property for each value, and none for a type. Looking one up leaves out `export type *`.
  const type = checker.getTypeOfSymbol(module);
  const values = checker
    .getPropertiesOfType(type)
    .filter(({ name }) => checker.getPropertyOfType(type, name));
  return new Map(
    values.flatMap((symbol): [string, ts.Node][] => {
      const [declaration] = symbol.declarations ?? [];
      if (!declaration) return [[symbol.name, main]];
      if (ts.isTypeOnlyExportDeclaration(declaration)) return [];
      return [[symbol.name, ts.getNameOfDeclaration(declaration) ?? declaration]];
    }),
  );
}

/** The main module must export exactly the routines. */
export function checkExports(
  exported: Map<string, ts.Node>,
  routines: readonly string[],
  main: ts.SourceFile,
): Finding[] {
  const extras = new Map([...exported].filter(([name]) => !routines.includes(name)));
  const meant = new Map<string, string>();
  const findings: Finding[] = [];

  for (const routine of routines) {
    const place = exported.get(routine);
    if (place && isOnlyDeclared(place)) {
      findings.push(
        errorAt(place, "missing-export", `${routine} is declared, but never defined.`, "Give it a body."),
      );
    }
    if (place) continue;
    const [misspelt, misspeltPlace] = [...extras].find(([name]) => resembles(name, routine, routines)) ?? [];
    if (misspelt !== undefined && misspeltPlace) {
      meant.set(misspelt, routine);
      const message = `The routine ${routine} is not exported, but ${misspelt} is. Did you mean ${routine}?`;
      findings.push(errorAt(misspeltPlace, "missing-export", message, `Rename ${misspelt} to ${routine}.`));
    } else {
      findings.push(missing(routine, main));
    }
  }
  for (const [name, place] of extras) {
    const subject = name === "default" ? "A default export" : `The export ${name}`;
    const routine = meant.get(name);
    const advice = routine
      ? `Rename it to ${routine}.`
      : 'Remove "export" here. What your modules share belongs in a submodule.';
    findings.push(
      errorAt(place, "extra-export", `${subject} is not one of the ${routines.length} routines.`, advice),
    );
  }
  return findings;
}

function missing(routine: string, main: ts.SourceFile): Finding {
  const unexported = [...nodesOf(main)].find(
    (node) => ts.isIdentifier(node) && node.text === routine && isDefinition(node.parent),
  );
  const advice = unexported
    ? 'Write "export" before it, at the top level of the main module.'
    : `Add "export function ${routine}" to the main module, even if it has nothing to do.`;
  return errorAt(unexported ?? main, "missing-export", `The routine ${routine} is not exported.`, advice);
}

function resembles(name: string, routine: string, routines: readonly string[]): boolean {
  const typos = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  return typos(routine) <= MAX_TYPOS && routines.every((other) => typos(other) >= typos(routine));
}

function isDefinition(node: ts.Node): boolean {
  return ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node);
}

function isOnlyDeclared({ parent }: ts.Node): boolean {
  const declaration = parent as ts.Declaration | undefined;
  return declaration !== undefined && isDefinition(declaration) && isAmbient(declaration);
}

export function isAmbient(declaration: ts.Declaration): boolean {
  const isDeclared = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
  return isDeclared || declaration.getSourceFile().isDeclarationFile;
}
