import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ENVIRONMENT_DECLARATIONS } from "../compile/environment.js";
import ts from "../compile/typescript.cjs";
import type { Diagnostic } from "../types.js";
import type { Layout } from "./layout.js";
import { GAME_COMPILER_OPTIONS, IMPORTABLE } from "./libraries.js";
import { problemAt } from "./problems.js";

const ENVIRONMENT_FILE = "/host/environment.d.ts";
const { options: OPTIONS } = ts.convertCompilerOptionsFromJson(GAME_COMPILER_OPTIONS, "/");
/** TypeScript numbers its complaints about grammar below this. */
const FIRST_TYPE_NUMBER = 2000;
const NO_SUCH_MODULE = [2307, 2591];

/** The file that an import in a game leads to. A library is Cardroom's own, wherever the folder lies. */
export function resolveImport(
  layout: Layout,
  specifier: string,
  importer: string,
): ts.ResolvedModuleFull | undefined {
  const from = (name: string, file: string): ts.ResolvedModuleFull | undefined =>
    ts.resolveModuleName(name, file, OPTIONS, ts.sys).resolvedModule;
  if (IMPORTABLE.includes(specifier)) return from(specifier, fileURLToPath(import.meta.url));
  if (specifier === basename(layout.parameterFile, ".ts"))
    return { resolvedFileName: join(layout.folder, layout.parameterFile), extension: ts.Extension.Ts };
  return specifier.startsWith(".") ? from(specifier, importer) : undefined;
}

const parsed = new Map<string, ts.SourceFile | undefined>();

/** Views run in a browser. The other files have what a player has. */
export function programOf(layout: Layout, files: readonly string[], { strict = true } = {}): ts.Program {
  const isForBrowser = files.some((file) => file.endsWith(".tsx"));
  const options = { ...OPTIONS, strict, ...(isForBrowser && { lib: ["lib.es2023.d.ts", "lib.dom.d.ts"] }) };
  const host = ts.createCompilerHost(options, true);
  const parse = host.getSourceFile.bind(host);
  host.readFile = (path) => (path === ENVIRONMENT_FILE ? ENVIRONMENT_DECLARATIONS : ts.sys.readFile(path));
  host.getSourceFile = (path, how) => parsed.get(path) ?? parsed.set(path, parse(path, how)).get(path);
  host.resolveModuleNameLiterals = (specifiers, importer) =>
    specifiers.map(({ text }) => ({ resolvedModule: resolveImport(layout, text, importer) }));
  const roots = files.map((file) => join(layout.folder, file));
  return ts.createProgram(isForBrowser ? roots : [ENVIRONMENT_FILE, ...roots], options, host);
}

/** Like a player, a game must pass with `strict` on or with it off. */
export function typeErrorsIn(layout: Layout, files: readonly string[]): Diagnostic[] {
  const errorsWith = (strict: boolean): ts.Diagnostic[] => {
    const program = programOf(layout, files, { strict });
    const syntax = program.getSyntacticDiagnostics();
    return [...(syntax.length > 0 ? syntax.slice(0, 1) : program.getSemanticDiagnostics())];
  };
  const strict = errorsWith(true);
  const errors = strict.length === 0 ? [] : errorsWith(false);
  return errors.flatMap(({ file, start = 0, length = 0, code, messageText }) => {
    if (!file) return [];
    const place = { file, start, length };
    const text = file.text.slice(start, start + length);
    if (NO_SUCH_MODULE.includes(code) && /^["'][^.]/.test(text))
      return problemAt(layout.folder, place, "forbidden-import", notImportable(text.slice(1, -1)));
    // TypeScript suggests compiler options and packages, which a game cannot choose.
    const message = ts.flattenDiagnosticMessageText(messageText, "\n").replace(/ Do you need to .*/, "");
    return problemAt(layout.folder, place, code < FIRST_TYPE_NUMBER ? "syntax" : "type", message);
  });
}

export const notImportable = (specifier: string): string =>
  `A game cannot import "${specifier}". It has its own files, and ${IMPORTABLE.join(", ")}.`;
