// TypeScript makes the JavaScript, so that what was checked is what runs.
import ts from "./typescript.cjs";
import { jsonAsCode } from "./json.js";
import type { ModuleGraph, SourceModule } from "./module-graph.js";
import { deferNewerPatterns } from "./patterns.js";
import { witnessCatches } from "./witness.js";

export interface EmittedModule {
  file: ts.SourceFile;
  text: string;
  code: string;
  /** Absent for a file of declarations, which emits nothing. */
  sourceMap?: string;
}

/** The modules that run, in the order in which they are loaded. One that is imported only for types is not. */
export function emitModules(program: ts.Program, { main, modules, code }: ModuleGraph): EmittedModule[] {
  const emitted: EmittedModule[] = [];
  const seen = new Set<SourceModule>();
  function load(module: SourceModule | undefined): void {
    if (!module || seen.has(module)) return;
    seen.add(module);
    const specifiers: string[] = [];
    const result = code.includes(module.file)
      ? emit(program, module.file, (specifier) => specifiers.push(specifier))
      : emitJson(module);
    for (const specifier of specifiers) load(modules.get(module.imports.get(specifier) ?? ""));
    emitted.push(result);
  }
  load(main);
  return emitted;
}

function emit(
  program: ts.Program,
  file: ts.SourceFile,
  onImport: (specifier: string) => void,
): EmittedModule {
  const result: EmittedModule = { file, text: file.text, code: "export {};" };
  const write: ts.WriteFileCallback = (name, text) => {
    if (name.endsWith(".map")) result.sourceMap = text;
    else result.code = text.replace(/\/\/# sourceMappingURL=.*$/, "");
  };
  program.emit(file, write, undefined, false, {
    after: [witnessCatches, deferNewerPatterns, mapDecoratedNames, plainImports(onImport)],
  });
  return result;
}

/** Data cannot throw, so all of it is mapped to its first character. */
function emitJson({ file, text, exportsMembers }: SourceModule): EmittedModule {
  const sourceMap = JSON.stringify({ version: 3, sources: [""], names: [], mappings: "AAAA" });
  return { file, text, code: jsonAsCode(text, exportsMembers ?? false), sourceMap };
}

/** Drops `with { type: "json" }`, since the bundler is given JSON as code. */
function plainImports(onImport: (specifier: string) => void): ts.TransformerFactory<ts.SourceFile> {
  const { factory } = ts;
  function plain(node: ts.Statement): ts.Statement {
    if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node)) return node;
    const { modifiers, moduleSpecifier: from } = node;
    if (!from || !ts.isStringLiteral(from)) return node;
    onImport(from.text);
    return ts.isImportDeclaration(node)
      ? factory.updateImportDeclaration(node, modifiers, node.importClause, from, undefined)
      : factory.updateExportDeclaration(node, modifiers, false, node.exportClause, from, undefined);
  }
  return () => (file) => factory.updateSourceFile(file, file.statements.map(plain));
}

/** A decorated class becomes `var Name = class`. If esbuild renames that, only the source map can tell its real name. */
const mapDecoratedNames: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const { factory } = context;
  function visit(unvisited: ts.Node): ts.Node {
    const node = ts.visitEachChild(unvisited, visit, context);
    if (!ts.isVariableDeclaration(node) || !ts.isIdentifier(node.name) || !node.initializer) return node;
    const original = ts.isClassExpression(node.initializer)
      ? ts.getOriginalNode(node.initializer)
      : undefined;
    if (
      !original ||
      !ts.isClassLike(original) ||
      original.name?.text !== node.name.text ||
      !ts.getDecorators(original)
    )
      return node;
    const name = ts.setTextRange(factory.createIdentifier(node.name.text), original.name);
    return factory.updateVariableDeclaration(node, name, undefined, undefined, node.initializer);
  }
  return ts.visitEachChild(file, visit, context);
};
