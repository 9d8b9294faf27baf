import { createHash } from "node:crypto";
import { dirname, join, posix } from "node:path";
import type { BuildFailure } from "esbuild-wasm";
import type ts from "./typescript.cjs";
import { codeFrame } from "../../sandbox/code-frame.js";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_DIAGNOSTICS } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Diagnostic, ModuleContract, Validation } from "../types.js";
import { bundleModules } from "./bundle.js";
import { clockWarnings } from "./clock-warnings.js";
import { checkConstructs } from "./constructs.js";
import { checkExports, exportedValues } from "./exports.js";
import { type Finding, lineOf } from "./findings.js";
import { type ModuleGraph, readModuleGraph, type SourceModule } from "./module-graph.js";
import { createProgram } from "./program.js";
import { strictOrLax, syntaxFindings, typeFindings } from "./type-check.js";

const MAX_MESSAGE = 1000;

/** Checks all that can be checked without running the player, and bundles it if nothing is wrong. */
export async function compile(submission: OpenSubmission, contract: ModuleContract): Promise<Validation> {
  const { team, path } = submission.main;
  const graph = await readModuleGraph(submission, contract.parameterModule);
  const nameOf = (module: SourceModule): string =>
    posix.relative(posix.dirname(`/${path}`), `/${module.path}`);
  const program = createProgram(graph, contract, true);

  const findings = inReadingOrder(findProblems(program, graph, contract), graph);
  const diagnostics = findings
    .slice(0, MAX_DIAGNOSTICS)
    .map((finding) => located(finding, nameOf(graph.modules.get(finding.span.file.fileName) ?? graph.main)));
  if (findings.some(({ severity }) => severity === "error")) return { team, diagnostics };

  const bundle = await bundleModules(program, graph, contract, nameOf).catch(refuseUnbundled);
  const sources = [...graph.modules.values()].map((module) => [nameOf(module), module.file.text]);
  const sourceHash = createHash("sha256").update(JSON.stringify(sources)).digest("hex");
  const sourceFolder = submission.tree.folder && dirname(join(submission.tree.folder, path));
  return { team, diagnostics, accepted: { bundle, sourceHash, sourceFolder } };
}

function findProblems(program: ts.Program, graph: ModuleGraph, contract: ModuleContract): Finding[] {
  const files = [...graph.modules.values()].map(({ file }) => file);
  const exported = exportedValues(program, graph.main.file);
  const causes = [
    ...syntaxFindings(program, graph),
    ...graph.findings,
    ...files.flatMap((file) => checkConstructs(file, program.getTypeChecker(), contract)),
    ...files.flatMap((file) => clockWarnings(file, program.getTypeChecker())),
  ];
  const types = strictOrLax(typeFindings(program, graph, contract, exported), () =>
    typeFindings(createProgram(graph, contract, false), graph, contract, exported),
  );
  // On a line that is broken or forbidden, the type checker only repeats the news.
  const lineKey = ({ span }: Finding): string => `${span.file.fileName}:${lineOf(span)}`;
  const explained = new Set(causes.filter(({ severity }) => severity === "error").map(lineKey));
  return [
    ...causes,
    ...checkExports(exported, contract.routines, graph.main.file),
    ...types.filter((finding) => !explained.has(lineKey(finding))),
  ];
}

/** Syntax errors first, since they often cause the others; then errors; then warnings. */
function inReadingOrder(findings: Finding[], graph: ModuleGraph): Finding[] {
  const fileNames = [...graph.modules.keys()];
  const urgency = ({ severity, code }: Finding): number =>
    severity === "warning" ? 2 : code === "syntax" ? 0 : 1;
  const fileOrder = ({ span }: Finding): number => fileNames.indexOf(span.file.fileName);
  return findings.toSorted(
    (a, b) => urgency(a) - urgency(b) || fileOrder(a) - fileOrder(b) || a.span.start - b.span.start,
  );
}

function located({ span, message, ...finding }: Finding, file: string): Diagnostic {
  const { line, character } = span.file.getLineAndCharacterOfPosition(span.start);
  const position = { file, line: line + 1, column: character + 1 };
  const frame = codeFrame(span.file.text, position.line, position.column, span.length);
  return { ...finding, message: message.slice(0, MAX_MESSAGE), ...position, frame };
}

/** esbuild objects only to code whose errors were hidden from TypeScript. A failure with no place there is its own. */
function refuseUnbundled(error: unknown): never {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  // `detail` is what a plugin threw.
  if (!first?.location?.file.startsWith("team:/submission/")) throw first?.detail ?? error;
  const where = ` in ${posix.basename(first.location.file)}`;
  throw new Refusal(
    "syntax",
    `The code${where} cannot be bundled: ${first.text.replace(/team:\/submission\//g, "").slice(0, MAX_MESSAGE)}.`,
    "Remove any @ts-ignore and @ts-nocheck comments, and check again to see the line.",
  );
}
