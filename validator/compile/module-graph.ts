import ts from "./typescript.cjs";
import { decodeText } from "../intake/decode.js";
import { isJsonName } from "../intake/names.js";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_MODULES, MAX_SOURCE_BYTES, MEGABYTE } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Finding } from "./findings.js";
import { resolveImport, resolveReference, specifiersOf } from "./imports.js";
import { checkJsonImport, jsonError, outlineOf } from "./json.js";

/** What an import of the parameter module resolves to. */
export const PARAMETERS_FILE = "/host/parameters.d.ts";

export interface SourceModule {
  /** Where it lies in the submission. */
  path: string;
  text: string;
  /** Of JSON, only an outline. */
  file: ts.SourceFile;
  /** For each specifier that resolves, the `fileName` that it leads to. */
  imports: Map<string, string>;
  /** For JSON of which some module imports more than the default. */
  exportsMembers?: true;
}

/** The files that are reachable from the main module. No other is any part of the player. */
export interface ModuleGraph {
  main: SourceModule;
  /** By `file.fileName`, the main module first. */
  modules: Map<string, SourceModule>;
  /** Those modules' files that are TypeScript, and not JSON. */
  code: ts.SourceFile[];
  findings: Finding[];
}

const fileNameOf = (path: string): string =>
  `/submission/${path.replace(/\.(ts|json)$/i, (ending) => ending.toLowerCase())}`;

export async function readModuleGraph(
  { tree, main }: OpenSubmission,
  parameterModule: string,
  { followsReferences = false } = {},
): Promise<ModuleGraph> {
  const rules = { tree, team: main.team, mainPath: main.path, parameterModule };
  const modules = new Map<string, SourceModule>();
  const findings: Finding[] = [];
  const badJson = new Set<SourceModule>();
  let bytes = 0;

  async function read(path: string): Promise<SourceModule> {
    const known = modules.get(fileNameOf(path));
    if (known) return known;
    bytes += await tree.sizeOf(path);
    if (bytes > MAX_SOURCE_BYTES) throw tooMuchSource(path);
    if (modules.size === MAX_MODULES) throw tooManyModules(path);
    const text = decodeText(await tree.read(path));
    const checked = isJsonName(path) ? outlineOf(text) : text;
    const file = parse(fileNameOf(path), checked ?? text);
    const module = { path, text, file, imports: new Map<string, string>() };
    modules.set(file.fileName, module);
    if (checked === undefined) {
      findings.push(await jsonError(file));
      badJson.add(module);
    }
    return module;
  }

  const mainModule = await read(main.path);
  const code: ts.SourceFile[] = [];
  // A Map's iterator also visits what is added on the way.
  for (const { path, file, imports } of modules.values()) {
    if (isJsonName(path)) continue;
    code.push(file);
    for (const specifier of specifiersOf(file)) {
      const target = await resolveImport(specifier, path, rules);
      if (target.finding) findings.push(target.finding);
      if (target.isParameterModule) imports.set(specifier.text, PARAMETERS_FILE);
      const module = target.path === undefined ? undefined : await read(target.path);
      // The types of what is left of bad JSON would put errors on the lines that use it.
      if (!module || badJson.has(module)) continue;
      imports.set(specifier.text, module.file.fileName);
      const finding = isJsonName(module.path) ? checkJsonImport(specifier, module.file) : undefined;
      if (!finding) continue;
      findings.push(finding);
      module.exportsMembers = true;
    }
    for (const reference of followsReferences ? file.referencedFiles : []) {
      const target = await resolveReference(reference, path, rules);
      if (target !== undefined) await read(target);
    }
  }
  return { main: mainModule, modules, code, findings };
}

export function parse(fileName: string, text: string): ts.SourceFile {
  const options: ts.CreateSourceFileOptions = {
    languageVersion: ts.ScriptTarget.ES2023,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  return ts.createSourceFile(fileName, text, options, true);
}

export function tooMuchSource(path: string): Refusal {
  return new Refusal(
    "too-large",
    `With ${path}, the source passes ${MAX_SOURCE_BYTES / MEGABYTE} MB, which is the limit.`,
    isJsonName(path)
      ? "Save it as UTF-8 without indentation, round its numbers, and leave out what your player does not read."
      : "Make large tables smaller, or compute them when the module loads.",
  );
}

export function tooManyModules(path: string): Refusal {
  return new Refusal(
    "too-large",
    `With ${path}, there are more than ${MAX_MODULES} modules, which is the limit.`,
    "Merge small modules into fewer files.",
  );
}
