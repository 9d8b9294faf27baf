import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { ENVIRONMENT_DECLARATIONS } from "./environment.js";
import { type ModuleGraph, PARAMETERS_FILE, parse } from "./module-graph.js";

/** Line n of this file, from 0, assigns routine n to its type. */
export const SIGNATURES_FILE = "/host/signatures.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  // With these, `/// <reference>` brings in neither a file nor a later library.
  noLib: true,
  noResolve: true,
  types: [],
  sourceMap: true,
  // No `sourceMappingURL` comment of a student's reaches the bundler.
  removeComments: true,
};

/** Players have ES2023. The other libraries only help to judge an error. */
export type Library = "es2022" | "es2023" | "esnext";

/** A program over files in memory. The compiler cannot reach the disk through it. */
export function createProgram(
  graph: ModuleGraph,
  contract: ModuleContract,
  { strict = true, library = "es2023" }: { strict?: boolean; library?: Library } = {},
): ts.Program {
  const sources = [
    ...standardLibrary(library),
    parse("/host/environment.d.ts", ENVIRONMENT_DECLARATIONS),
    parse(PARAMETERS_FILE, contract.declarations),
    parse(SIGNATURES_FILE, signatures(contract)),
    ...[...graph.modules.values()].map(({ file }) => file),
  ];
  const files = new Map(sources.map((file) => [file.fileName, file]));
  const ownImports = new Map([
    ["main", graph.main.file.fileName],
    ["parameters", PARAMETERS_FILE],
  ]);

  const host: ts.CompilerHost = {
    getSourceFile: (fileName) => files.get(fileName),
    fileExists: (fileName) => files.has(fileName),
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => `/lib/lib.${library}.d.ts`,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (fileName) => fileName,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    resolveModuleNameLiterals: (specifiers, importer) =>
      specifiers.map(({ text }) => {
        const resolvedFileName = (graph.modules.get(importer)?.imports ?? ownImports).get(text);
        if (resolvedFileName === undefined) return { resolvedModule: undefined };
        const extension =
          [ts.Extension.Dts, ts.Extension.Json].find((ending) => resolvedFileName.endsWith(ending)) ??
          ts.Extension.Ts;
        return { resolvedModule: { resolvedFileName, extension } };
      }),
  };
  return ts.createProgram([...files.keys()], { ...OPTIONS, strict }, host);
}

function signatures({ routines }: ModuleContract): string {
  const lines = routines.map((name) => `export const ${name}: Player["${name}"] = main.${name};`);
  return [...lines, 'import * as main from "main";', 'import type { Player } from "parameters";'].join("\n");
}

/** Each is parsed once for all the submissions that this process checks. */
const libraryFiles = new Map<string, ts.SourceFile>();

function standardLibrary(library: Library): ts.SourceFile[] {
  const folder = dirname(ts.getDefaultLibFilePath({}));
  const names = new Set<string>([library]);
  const files: ts.SourceFile[] = [];
  for (const name of names) {
    const file =
      libraryFiles.get(name) ??
      parse(`/lib/lib.${name}.d.ts`, readFileSync(join(folder, `lib.${name}.d.ts`), "utf8"));
    libraryFiles.set(name, file);
    for (const { fileName } of file.libReferenceDirectives) names.add(fileName);
    files.unshift(file);
  }
  return files;
}

export const isBuiltIn = (declaration: ts.Node): boolean =>
  declaration.getSourceFile().fileName.startsWith("/lib/");

export const isTeams = (declaration: ts.Node): boolean =>
  declaration.getSourceFile().fileName.startsWith("/submission/");
