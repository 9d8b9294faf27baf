import ts from "./typescript.cjs";
import { decodeText } from "../intake/decode.js";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_MODULES, MAX_SOURCE_BYTES, MEGABYTE } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Finding } from "./findings.js";
import { resolveImport, specifiersOf } from "./imports.js";

/** What an import of the parameter module resolves to. */
export const PARAMETERS_FILE = "/host/parameters.d.ts";

export interface SourceModule {
  /** Where it lies in the submission. */
  path: string;
  file: ts.SourceFile;
  /** For each specifier that resolves, the `fileName` that it leads to. */
  imports: Map<string, string>;
}

/** The files that are reachable from the main module. No other file is ever read. */
export interface ModuleGraph {
  main: SourceModule;
  /** By `file.fileName`, the main module first. */
  modules: Map<string, SourceModule>;
  findings: Finding[];
}

const fileNameOf = (path: string): string => `/submission/${path.replace(/\.ts$/i, ".ts")}`;

export async function readModuleGraph(
  { tree, main }: OpenSubmission,
  parameterModule: string,
): Promise<ModuleGraph> {
  const rules = { tree, team: main.team, mainPath: main.path, parameterModule };
  const modules = new Map<string, SourceModule>();
  const findings: Finding[] = [];
  let bytes = 0;

  async function read(path: string): Promise<SourceModule> {
    bytes += await tree.sizeOf(path);
    if (bytes > MAX_SOURCE_BYTES)
      throw tooLarge(`With ${path}, the source passes ${MAX_SOURCE_BYTES / MEGABYTE} MB`);
    if (modules.size === MAX_MODULES)
      throw tooLarge(`With ${path}, there are more than ${MAX_MODULES} modules`);
    const module = {
      path,
      file: parse(fileNameOf(path), decodeText(await tree.read(path))),
      imports: new Map(),
    };
    modules.set(module.file.fileName, module);
    return module;
  }

  const mainModule = await read(main.path);
  // A Map's iterator also visits what is added on the way.
  for (const { path, file, imports } of modules.values()) {
    for (const specifier of specifiersOf(file)) {
      const target = await resolveImport(specifier, path, rules);
      if (target.finding) findings.push(target.finding);
      if (target.isParameterModule) imports.set(specifier.text, PARAMETERS_FILE);
      if (target.path === undefined) continue;
      imports.set(specifier.text, fileNameOf(target.path));
      if (!modules.has(fileNameOf(target.path))) await read(target.path);
    }
  }
  return { main: mainModule, modules, findings };
}

export function parse(fileName: string, text: string): ts.SourceFile {
  const options: ts.CreateSourceFileOptions = {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  return ts.createSourceFile(fileName, text, options, true);
}

function tooLarge(problem: string): Refusal {
  return new Refusal(
    "too-large",
    `${problem}, which is the limit.`,
    "Compute large tables when the module loads.",
  );
}
