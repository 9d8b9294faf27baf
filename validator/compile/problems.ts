// Runs the checks, and keeps the causes: what only follows from another error is left out.
import ts from "./typescript.cjs";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_DIAGNOSTICS } from "../limits.js";
import type { ModuleContract } from "../types.js";
import { withAdvice } from "./advice.js";
import { clockWarnings } from "./clock-warnings.js";
import { checkConstructs } from "./constructs.js";
import { declaredOnly } from "./declared-only.js";
import { oldDecorators } from "./decorators.js";
import { earlyReads } from "./early-reads.js";
import { embeddedConstants } from "./embedded-constants.js";
import { type EmittedModule, emitModules } from "./emit.js";
import { checkExports, exportedValues } from "./exports.js";
import { type Finding, isError, lineOf, placeOf, type Span } from "./findings.js";
import type { ModuleGraph } from "./module-graph.js";
import { declarationsOf, nodeAt, nodesOf } from "./nodes.js";
import { newerPatterns } from "./patterns.js";
import { createProgram } from "./program.js";
import { brokenCodeIn, holds } from "./syntax-errors.js";
import { type TypeErrors, typeErrors, type TypeFinding } from "./type-check.js";

/** A message that comes more often than this in a file has one cause, such as the type of a table. */
const MAX_REPEATS = 12;

export interface Checked {
  graph: ModuleGraph;
  findings: Finding[];
  /** Empty if the errors leave nothing to emit. */
  emitted: EmittedModule[];
}

export async function findProblems(
  submission: OpenSubmission,
  graph: ModuleGraph,
  contract: ModuleContract,
): Promise<Checked> {
  const program = createProgram(graph, contract);
  const checker = program.getTypeChecker();
  const exported = exportedValues(program, graph.main.file);
  const broken = graph.code.flatMap((file) => brokenCodeIn(file, program));
  const misread = broken.map(({ span }) => span);
  const isReadable = ({ span }: Finding): boolean =>
    span.isWholeFile ?? !isIn(misread, span.file, span.start + 1);

  const causes = [
    ...broken.map(({ finding }) => finding),
    ...graph.findings.filter(isError).filter(isReadable),
    ...graph.code.flatMap((file) => checkConstructs(file, checker)).filter(isReadable),
  ];
  const ofExports = checkExports(
    exported,
    contract.routines,
    graph,
    new Set(misread.map(({ file }) => file)),
  );
  // On a line that is forbidden, the type checker only repeats the news.
  const lineKey = ({ span }: Finding): string => `${span.file.fileName}:${lineOf(span)}`;
  const explained = new Set(causes.map(lineKey));
  const ofTypes = withoutFloods(
    worthTelling(typeErrors(program, graph, contract, exported), causes.length > 0),
  )
    .filter((finding) => !explained.has(lineKey(finding)))
    .slice(0, MAX_DIAGNOSTICS)
    .filter((finding) => isReadable(finding) && !dependsOn(misread, finding, graph, checker));
  const findings = [
    ...causes,
    ...graph.findings.filter((finding) => !isError(finding)),
    ...ofExports.filter(isReadable),
    ...(await withAdvice(ofTypes, submission, graph, contract, checker)),
    ...withoutFloods(graph.code.flatMap((file) => embeddedConstants(file, contract))),
    ...graph.code.flatMap((file) => clockWarnings(file, checker)),
  ];
  if (findings.some(isError)) return { graph, findings, emitted: [] };

  const emitted = emitModules(program, graph);
  const loaded = emitted
    .map(({ file }) => file)
    .filter((file) => graph.code.includes(file) && !file.isDeclarationFile);
  const whenRun = [
    ...declaredOnly(loaded, [...exported.values()], checker),
    ...earlyReads(loaded, checker),
    ...loaded.flatMap((file) => [...oldDecorators(file, checker), ...newerPatterns(file)]),
  ];
  return { graph, findings: [...findings, ...withoutFloods(whenRun)], emitted };
}

/** After another error, what only one mode finds is likely to follow from it, or to be no error at all. */
function worthTelling({ always, onlyStrict, onlyLax }: TypeErrors, hasOtherErrors: boolean): TypeFinding[] {
  if (always.length > 0 || hasOtherErrors) return always;
  const [needsStrict] = onlyLax;
  const [severity, outcome] = needsStrict
    ? ([
        "error",
        `But ${placeOf(needsStrict.span)} compiles only in that mode, so all of the player must.`,
      ] as const)
    : (["warning", "It is accepted, but may hide a bug."] as const);
  const advice = `Only "strict" mode objects to this. ${outcome}`;
  return onlyStrict.map((finding) => ({ ...finding, severity, code: "type", advice }));
}

const isIn = (spans: Span[], file: ts.SourceFile, place: number): boolean =>
  spans.some((span) => span.file === file && holds(span, place));

/** Whether the finding's statement imports misread code, or has a name that such code may declare. */
function dependsOn(misread: Span[], { span }: Finding, graph: ModuleGraph, checker: ts.TypeChecker): boolean {
  if (misread.length === 0) return false;
  const statement = ts.findAncestor(nodeAt(span), ts.isStatement) ?? span.file;
  return [...nodesOf(statement)].some((name) => {
    if (ts.isStringLiteral(name)) {
      const imported = graph.modules.get(span.file.fileName)?.imports.get(name.text);
      return misread.some(({ file }) => file.fileName === imported);
    }
    if (!ts.isIdentifier(name)) return false;
    const declarations = declarationsOf(name, checker);
    return declarations.length === 0
      ? misread.some(({ file, start, length }) => file.text.slice(start, start + length).includes(name.text))
      : declarations.some((declaration) =>
          isIn(misread, declaration.getSourceFile(), declaration.getStart() + 1),
        );
  });
}

function withoutFloods<Each extends Finding>(findings: Each[]): Each[] {
  const alike = new Map<string, Each[]>();
  for (const finding of findings) {
    const key = `${finding.span.file.fileName} ${finding.message}`;
    const group = alike.get(key) ?? [];
    alike.set(key, group);
    group.push(finding);
  }
  return [...alike.values()].flatMap((group) =>
    group.length <= MAX_REPEATS
      ? group
      : group.slice(0, 1).map((first) => ({
          ...first,
          message: `${first.message}\nThe same goes for ${group.length - 1} later places in this file.`,
        })),
  );
}
