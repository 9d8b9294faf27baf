import { createHash } from "node:crypto";
import { dirname, join, posix } from "node:path";
import { codeFrame } from "../../sandbox/code-frame.js";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_DIAGNOSTICS } from "../limits.js";
import type { Diagnostic, DiagnosticCode, ModuleContract, Validation } from "../types.js";
import { bundleModules, whyUnbundled } from "./bundle.js";
import { type Finding, isError } from "./findings.js";
import { type ModuleGraph, readModuleGraph, type SourceModule } from "./module-graph.js";
import { type Checked, findProblems } from "./problems.js";

const MAX_MESSAGE = 1000;

/** These errors come first, since they often cause the others. */
const CAUSES: DiagnosticCode[] = ["syntax", "forbidden-import", "module-name"];

/** Checks all that can be checked without running the player, and bundles it if nothing is wrong. */
export async function compile(submission: OpenSubmission, contract: ModuleContract): Promise<Validation> {
  const { team, path } = submission.main;
  const { graph, findings, emitted } = await check(submission, contract);
  const nameOf = (module: SourceModule): string => pathFrom(path, module);
  const verdictOn = (all: Finding[]): Validation => ({
    team,
    diagnostics: inReadingOrder(all, graph)
      .slice(0, MAX_DIAGNOSTICS)
      .map((finding) =>
        located(finding, nameOf(graph.modules.get(finding.span.file.fileName) ?? graph.main)),
      ),
  });
  if (findings.some(isError)) return verdictOn(findings);

  const bundle = await bundleModules(emitted, graph, contract, nameOf).catch((error: unknown) =>
    whyUnbundled(error, emitted),
  );
  if ("span" in bundle) return verdictOn([bundle, ...findings]);
  const sources = [...graph.modules.values()].map((module) => [nameOf(module), module.text]);
  const sourceHash = createHash("sha256").update(JSON.stringify(sources)).digest("hex");
  const sourceFolder = submission.tree.folder && dirname(join(submission.tree.folder, path));
  return { ...verdictOn(findings), accepted: { bundle, sourceHash, sourceFolder } };
}

export async function readSources(submission: OpenSubmission, contract: ModuleContract): Promise<Validation> {
  const { team, path } = submission.main;
  const { modules } = await readModuleGraph(submission, contract.parameterModule, {
    followsReferences: true,
  });
  const sources = [...modules.values()].map((module) => [pathFrom(path, module), module.text] as const);
  return { team, diagnostics: [], sources: Object.fromEntries(sources) };
}

const pathFrom = (mainPath: string, { path }: SourceModule): string =>
  posix.relative(posix.dirname(`/${mainPath}`), `/${path}`);

/** `/// <reference path>` is followed only if that mends an error, so that a stale one does no harm. */
async function check(submission: OpenSubmission, contract: ModuleContract): Promise<Checked> {
  const checked = async (followsReferences: boolean): Promise<Checked> =>
    findProblems(
      submission,
      await readModuleGraph(submission, contract.parameterModule, { followsReferences }),
      contract,
    );
  const first = await checked(false);
  const hasReferences = first.graph.code.some(({ referencedFiles }) => referencedFiles.length > 0);
  if (!hasReferences || !first.findings.some(isError)) return first;

  const second = await checked(true);
  const keysOf = ({ findings }: Checked): string[] =>
    findings.filter(isError).map(({ span, code }) => `${span.file.fileName} ${span.start} ${code}`);
  const remaining = new Set(keysOf(second));
  return keysOf(first).every((key) => remaining.has(key)) ? first : second;
}

function inReadingOrder(findings: Finding[], graph: ModuleGraph): Finding[] {
  const fileNames = [...graph.modules.keys()];
  const urgency = (finding: Finding): number =>
    isError(finding) ? [...CAUSES, finding.code].indexOf(finding.code) : CAUSES.length + 1;
  const fileOrder = ({ span }: Finding): number => fileNames.indexOf(span.file.fileName);
  return findings.toSorted(
    (a, b) => urgency(a) - urgency(b) || fileOrder(a) - fileOrder(b) || a.span.start - b.span.start,
  );
}

function located({ span, severity, code, message, advice }: Finding, file: string): Diagnostic {
  const diagnostic = {
    severity,
    code,
    message: message.slice(0, MAX_MESSAGE),
    ...(advice && { advice }),
    file,
  };
  if (span.isWholeFile) return diagnostic;
  const { line, character } = span.file.getLineAndCharacterOfPosition(span.start);
  const frame = codeFrame(span.file.text, line + 1, character + 1, span.length);
  return { ...diagnostic, line: line + 1, column: character + 1, frame };
}
