import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { ENVIRONMENT_DECLARATIONS } from "./environment.js";
import { type ModuleGraph, PARAMETERS_FILE, parse } from "./module-graph.js";

/** Line n of this file, from 0, assigns routine n to its type. */
export const SIGNATURES_FILE = "/host/signatures.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  // With these, `/// <reference>` brings in neither a file nor a later library.
  noLib: true,
  noResolve: true,
  types: [],
  sourceMap: true,
  // No `sourceMappingURL` comment of a student's reaches the bundler.
  removeComments: true,
};

/** A program over files in memory. The compiler cannot reach the disk through it. */
export function createProgram(graph: ModuleGraph, contract: ModuleContract, strict: boolean): ts.Program {
  const sources = [
    ...standardLibrary(),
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
    getDefaultLibFileName: () => "/lib/lib.es2022.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (fileName) => fileName,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    resolveModuleNameLiterals: (specifiers, importer) =>
      specifiers.map(({ text }) => {
        const resolvedFileName = (graph.modules.get(importer)?.imports ?? ownImports).get(text);
        if (resolvedFileName === undefined) return { resolvedModule: undefined };
        const extension = resolvedFileName.endsWith(".d.ts") ? ts.Extension.Dts : ts.Extension.Ts;
        return { resolvedModule: { resolvedFileName, extension } };
      }),
  };
  return ts.createProgram([...files.keys()], { ...OPTIONS, strict }, host);
}

function signatures({ routines }: ModuleContract): string {
  const lines = routines.map((name) => `export const ${name}: Player["${name}"] = main.${name};`);
  return [...lines, 'import * as main from "main";', 'import type { Player } from "parameters";'].join("\n");
}

let library: ts.SourceFile[] | undefined;

/** Parsed once for all the submissions that this process checks. */
function standardLibrary(): ts.SourceFile[] {
  if (library) return library;
  const folder = dirname(ts.getDefaultLibFilePath({}));
  const names = new Set(["es2022"]);
  library = [];
  for (const name of names) {
    const file = parse(`/lib/lib.${name}.d.ts`, readFileSync(join(folder, `lib.${name}.d.ts`), "utf8"));
    for (const { fileName } of file.libReferenceDirectives) names.add(fileName);
    library.unshift(file);
  }
  return library;
}
