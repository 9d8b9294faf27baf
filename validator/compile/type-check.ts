import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { type Finding, lineOf, type Span, spanOf } from "./findings.js";
import type { ModuleGraph } from "./module-graph.js";
import { createProgram, type Library, SIGNATURES_FILE } from "./program.js";

/** TypeScript numbers its complaints about grammar below this. */
const FIRST_TYPE_NUMBER = 2000;
/** The module graph has a better word on each import that leads nowhere. */
const NO_SUCH_MODULE = [2307, 2732, 2882];
const NAMED_LIKE_ES2023 = /\b(findLast|findLastIndex|toReversed|toSorted|toSpliced|with)\??\s*[(<:=]/;

export interface TypeFinding extends Finding {
  /** TypeScript's own, by which advice is chosen. */
  number?: number;
}

/** A player must pass with `strict` on or with it off: each allows things that the other does not. */
export interface TypeErrors {
  always: TypeFinding[];
  onlyStrict: TypeFinding[];
  /** Left empty if `strict` finds nothing. */
  onlyLax: TypeFinding[];
}

/** `program` is the strict one. `exported` has the place of each routine. */
export function typeErrors(
  program: ts.Program,
  graph: ModuleGraph,
  contract: ModuleContract,
  exported: Map<string, ts.Node>,
): TypeErrors {
  const errorsIn = (checked: ts.Program): TypeFinding[] => [
    ...graph.code.flatMap((file) => errorsInFile(checked, file)),
    ...wrongSignatures(checked, contract, exported),
  ];
  const errorsWith = (library: Library, strict = createProgram(graph, contract, { library })): TypeErrors =>
    compared(errorsIn(strict), () => errorsIn(createProgram(graph, contract, { library, strict: false })));
  const passes = ({ always, onlyLax }: TypeErrors): boolean => always.length + onlyLax.length === 0;

  const errors = errorsWith("es2023", program);
  if (passes(errors) || !graph.code.some(({ text }) => NAMED_LIKE_ES2023.test(text))) return errors;
  // A player that was written for ES2022 may have its own `toSorted` or `with` on arrays, of another type.
  const older = errorsWith("es2022");
  return passes(older) ? older : errors;
}

function compared(strict: TypeFinding[], findLax: () => TypeFinding[]): TypeErrors {
  const lax = strict.length === 0 ? [] : findLax();
  const keyOf = ({ span }: Finding): string => `${span.file.fileName}:${span.start}`;
  const [inStrict, inLax] = [new Set(strict.map(keyOf)), new Set(lax.map(keyOf))];
  return {
    always: lax.filter((finding) => inStrict.has(keyOf(finding))),
    onlyStrict: strict.filter((finding) => !inLax.has(keyOf(finding))),
    onlyLax: lax.filter((finding) => !inStrict.has(keyOf(finding))),
  };
}

function errorsInFile(program: ts.Program, file: ts.SourceFile): TypeFinding[] {
  return program
    .getSemanticDiagnostics(file)
    .filter(
      ({ category, code }) => category === ts.DiagnosticCategory.Error && !NO_SUCH_MODULE.includes(code),
    )
    .filter((diagnostic, place, all) => !isAtSameWord(diagnostic, all[place - 1]))
    .map((diagnostic) => ({
      severity: "error",
      code: diagnostic.code < FIRST_TYPE_NUMBER ? "syntax" : "type",
      // TypeScript suggests compiler options and packages, which a team cannot choose.
      message: textOf(diagnostic).replace(/ Do you need to .*/, ""),
      number: diagnostic.code,
      span: spanIn(file, diagnostic),
    }));
}

/** One mistake can draw several complaints, of which the first will do. */
function isAtSameWord(one: ts.Diagnostic, other: ts.Diagnostic | undefined): boolean {
  const endOf = ({ start = 0, length = 0 }: ts.Diagnostic): number => start + length;
  return other !== undefined && endOf(one) === endOf(other);
}

function wrongSignatures(
  program: ts.Program,
  contract: ModuleContract,
  exported: Map<string, ts.Node>,
): Finding[] {
  const signatures = program.getSourceFile(SIGNATURES_FILE);
  return program.getSemanticDiagnostics(signatures).flatMap((diagnostic): Finding[] => {
    const routine = signatures && contract.routines[lineOf(spanIn(signatures, diagnostic)) - 1];
    const place = routine === undefined ? undefined : exported.get(routine);
    if (routine === undefined || !place) return [];
    const message = `${routine} does not have the type that the game expects.\n${textOf(diagnostic)}`;
    const advice = `Compare it with Player["${routine}"] in ${contract.parameterModule}.d.ts.`;
    return [{ severity: "error", code: "type", message, advice, span: spanOf(place) }];
  });
}

function spanIn(file: ts.SourceFile, { start, length = 0 }: ts.Diagnostic): Span {
  return start === undefined ? spanOf(file) : { file, start, length };
}

function textOf({ messageText }: ts.Diagnostic): string {
  // Module types are named by their place in memory, which means nothing to a student.
  return ts.flattenDiagnosticMessageText(messageText, "\n").replace(/(["'])\/(submission|host)\//g, "$1");
}
