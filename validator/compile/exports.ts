import { distance } from "fastest-levenshtein";
import ts from "./typescript.cjs";
import { baseNameOf, errorAt, type Finding } from "./findings.js";
import type { ModuleGraph } from "./module-graph.js";
import { specifierFor } from "./nearby-files.js";
import { isAmbient, isNameOfParent, nodesOf } from "./nodes.js";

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

/** The main module must export exactly the routines. `broken` are the files with a syntax error. */
export function checkExports(
  exported: Map<string, ts.Node>,
  routines: readonly string[],
  graph: ModuleGraph,
  broken: ReadonlySet<ts.SourceFile>,
): Finding[] {
  const extras = new Map([...exported].filter(([name]) => !routines.includes(name)));
  const meant = new Map<string, string>();
  const findings: Finding[] = [];
  const lacking: string[] = [];

  for (const routine of routines) {
    const place = exported.get(routine);
    if (place && isDefinition(place.parent) && isAmbient(place)) findings.push(onlyDeclared(routine, place));
    if (place) continue;
    const [misspelt, misspeltPlace] =
      [...extras].find(([name, at]) => !holdsMembers(at) && resembles(name, routine, routines)) ?? [];
    if (misspelt !== undefined && misspeltPlace) {
      meant.set(misspelt, routine);
      const message = `The routine ${routine} is not exported, but ${misspelt} is. Did you mean ${routine}?`;
      findings.push(errorAt(misspeltPlace, "missing-export", message, `Rename ${misspelt} to ${routine}.`));
    } else {
      lacking.push(routine);
    }
  }
  if (lacking.length > 0 && areExportsKnown(graph, broken)) findings.push(...notExported(lacking, graph));
  for (const [name, place] of extras) {
    const subject = name === "default" ? "A default export" : `The export ${name}`;
    const routine = meant.get(name);
    const advice = routine ? `Rename it to ${routine}.` : adviceOnExtra(place, graph);
    findings.push(
      errorAt(place, "extra-export", `${subject} is not one of the ${routines.length} routines.`, advice),
    );
  }
  return findings;
}

function adviceOnExtra(place: ts.Node, { main }: ModuleGraph): string {
  return place.getSourceFile() === main.file
    ? 'Remove "export" here. What your modules share belongs in a submodule.'
    : `The "export *" in ${baseNameOf(main.file)} passes it on. List only the routines there: export { … } from.`;
}

function onlyDeclared(routine: string, place: ts.Node): Finding {
  const advice = place.getSourceFile().isDeclarationFile
    ? "A .d.ts file has only types, and JavaScript beside it is not read. Hand in the TypeScript itself."
    : 'Remove "declare", and give it a body.';
  return errorAt(place, "missing-export", `${routine} is declared, but never defined.`, advice);
}

/** Not if `export *` leads to no file, or if a syntax error may have swallowed some. */
function areExportsKnown({ main, modules }: ModuleGraph, broken: ReadonlySet<ts.SourceFile>): boolean {
  const sources = new Set([main]);
  for (const { file, imports } of sources) {
    if (broken.has(file)) return false;
    for (const { exportClause, moduleSpecifier } of file.statements.filter(ts.isExportDeclaration)) {
      if (exportClause || !moduleSpecifier || !ts.isStringLiteral(moduleSpecifier)) continue;
      const target = imports.get(moduleSpecifier.text);
      if (target === undefined) return false;
      for (const module of [modules.get(target) ?? []].flat()) sources.add(module);
    }
  }
  return true;
}

/** Routines that lack for the same reason share a finding, unless each needs a change of its own. */
function notExported(routines: string[], graph: ModuleGraph): Finding[] {
  const names = graph.code
    .filter((file) => !file.isDeclarationFile)
    .flatMap((file) => [...nodesOf(file)].filter(ts.isIdentifier))
    .filter((name) => routines.includes(name.text) && isNameOfParent(name))
    .filter(
      ({ parent }) => isDefinition(parent) || ts.isClassElement(parent) || ts.isObjectLiteralElement(parent),
    );
  const byAdvice = new Map<string, { place: ts.Node; routines: string[] }>();
  for (const routine of routines) {
    const namesakes = names.filter(({ text }) => text === routine);
    const { place, advice } = remedyFor(namesakes.find(isTopLevel) ?? namesakes[0], graph);
    const group = byAdvice.get(advice) ?? { place, routines: [] };
    group.routines.push(routine);
    byAdvice.set(advice, group);
  }
  return [...byAdvice].map(([advice, { place, routines }]) => {
    const subject =
      routines.length === 1 ? `routine ${routines.join()} is` : `routines ${routines.join(", ")} are`;
    return errorAt(place, "missing-export", `The ${subject} not exported.`, advice);
  });
}

function remedyFor(
  name: ts.Identifier | undefined,
  { main, modules }: ModuleGraph,
): { place: ts.Node; advice: string } {
  if (!name) {
    const advice =
      'The main module needs an "export function" for each routine, even one that has nothing to do.';
    return { place: main.file, advice };
  }
  if (!isTopLevel(name)) {
    const advice =
      'A routine is an "export function" at the top level, and not inside a class, an object or a block.';
    return { place: name, advice };
  }
  const { path } = modules.get(name.getSourceFile().fileName) ?? main;
  const saysExport = ts.getCombinedModifierFlags(name.parent as ts.Declaration) & ts.ModifierFlags.Export;
  return path === main.path || !saysExport
    ? { place: name, advice: `Write "export" before the definition of ${name.text}.` }
    : {
        place: main.file,
        advice: `Pass them on from the main module: export { … } from "${specifierFor(path, main.path)}".`,
      };
}

function isTopLevel({ parent }: ts.Identifier): boolean {
  return isDefinition(parent) && ts.findAncestor(parent, ts.isStatement)?.parent === parent.getSourceFile();
}

/** A class called Player is no misspelling of PlayCard. */
const holdsMembers = (place: ts.Node): boolean =>
  !ts.isSourceFile(place) && (ts.isClassLike(place.parent) || ts.isModuleDeclaration(place.parent));

function resembles(name: string, routine: string, routines: readonly string[]): boolean {
  const typos = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  return typos(routine) <= MAX_TYPOS && routines.every((other) => typos(other) >= typos(routine));
}

/** A file has no parent. */
function isDefinition(node: ts.Node | undefined): boolean {
  return node !== undefined && (ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node));
}
