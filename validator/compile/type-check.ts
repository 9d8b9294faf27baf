import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { type Finding, lineOf, type Span, spanOf } from "./findings.js";
import type { ModuleGraph } from "./module-graph.js";
import { SIGNATURES_FILE } from "./program.js";

/** TypeScript numbers its complaints about grammar below this. */
const FIRST_TYPE_CODE = 2000;
const NEEDS_LATER_LIBRARY = new Set([2550]);
const NEEDS_OTHER_PLATFORM = new Set([2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593]);
const UNKNOWN_NAME = new Set([2304, 2305, 2339, 2551, 2552, 2724]);
const PLATFORM_NAME =
  /^Cannot find name '(set(Timeout|Interval|Immediate)|fetch|window|crypto|queueMicrotask)'/;

export function syntaxFindings(program: ts.Program, graph: ModuleGraph): Finding[] {
  return [...graph.modules.values()].flatMap(({ file }) =>
    program.getSyntacticDiagnostics(file).map((diagnostic) => findingOf(diagnostic, file, "syntax")),
  );
}

/** The type errors in the team's files, and the routines whose signature is not the game's. */
export function typeFindings(
  program: ts.Program,
  graph: ModuleGraph,
  contract: ModuleContract,
  exported: Map<string, ts.Node>,
): Finding[] {
  const inFiles = [...graph.modules.values()].flatMap(({ file }) =>
    program
      .getSemanticDiagnostics(file)
      .filter(({ category }) => category === ts.DiagnosticCategory.Error)
      .map((diagnostic) =>
        findingOf(diagnostic, file, diagnostic.code < FIRST_TYPE_CODE ? "syntax" : "type"),
      ),
  );
  const signatures = program.getSourceFile(SIGNATURES_FILE);
  const mismatches = program.getSemanticDiagnostics(signatures).flatMap((diagnostic): Finding[] => {
    const routine = signatures && contract.routines[lineOf(spanIn(signatures, diagnostic)) - 1];
    const place = routine === undefined ? undefined : exported.get(routine);
    if (routine === undefined || !place) return [];
    const message = `${routine} does not have the type that the game expects.\n${textOf(diagnostic)}`;
    const advice = `Compare it with Player["${routine}"] in ${contract.parameterModule}.d.ts.`;
    return [{ severity: "error", code: "type", message, advice, span: spanOf(place) }];
  });
  return [...inFiles, ...mismatches];
}

/**
 * What passes with `strict` on or with it off is accepted: each allows things that the other does not.
 * Findings that only `strict` makes become warnings.
 */
export function strictOrLax(strict: Finding[], lax: () => Finding[]): Finding[] {
  if (strict.length === 0) return [];
  const errors = lax();
  const keyOf = ({ span }: Finding): string => `${span.file.fileName}:${span.start}`;
  const reported = new Set(errors.map(keyOf));
  const advice = 'Only "strict" mode objects to this. It is accepted, but may hide a bug.';
  const onlyStrict = strict.filter((finding) => !reported.has(keyOf(finding)));
  return [
    ...errors,
    ...onlyStrict.map((finding): Finding => ({ ...finding, severity: "warning", code: "type", advice })),
  ];
}

function findingOf(diagnostic: ts.Diagnostic, file: ts.SourceFile, code: "syntax" | "type"): Finding {
  const text = textOf(diagnostic);
  // TypeScript suggests compiler options and packages, which a team cannot choose.
  const message = text.replace(/ Do you need to .*/, "");
  const advice = adviceFor(diagnostic.code, text, code);
  return { severity: "error", code, message, advice, span: spanIn(file, diagnostic) };
}

function adviceFor(number: number, text: string, code: "syntax" | "type"): string {
  if (NEEDS_LATER_LIBRARY.has(number))
    return "Players are written in ES2022, and this is newer. Do without it.";
  if (NEEDS_OTHER_PLATFORM.has(number) || PLATFORM_NAME.test(text)) {
    return "A player runs in neither Node nor a browser. It has ES2022, console, performance.now and structuredClone.";
  }
  if (UNKNOWN_NAME.has(number))
    return "Check the spelling, and that the name is declared where you look for it.";
  return code === "syntax"
    ? "Look here and just before for a missing or stray bracket, quote or word."
    : "Change the value or its declared type, so that the two agree.";
}

function spanIn(file: ts.SourceFile, { start = 0, length = 0 }: ts.Diagnostic): Span {
  return { file, start, length };
}

function textOf({ messageText }: ts.Diagnostic): string {
  // Module types are named by their place in memory, which means nothing to a student.
  return ts.flattenDiagnosticMessageText(messageText, "\n").replace(/"\/(submission|host)\//g, '"');
}
