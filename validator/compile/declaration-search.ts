// An editor reads every file in a folder, so a name that is unknown here may be no misspelling.
import { posix } from "node:path";
import ts from "./typescript.cjs";
import { decodeText } from "../intake/decode.js";
import { findFile } from "../intake/file-tree.js";
import { belongsTo, moduleNameOf } from "../intake/names.js";
import type { OpenSubmission } from "../intake/open-submission.js";
import { MAX_MODULES, MAX_SOURCE_BYTES } from "../limits.js";
import type { ModuleContract } from "../types.js";
import { type ModuleGraph, parse, type SourceModule } from "./module-graph.js";
import { filesNear, specifierFor } from "./nearby-files.js";
import { childrenOf, isNameOfParent, nodesOf } from "./nodes.js";
import { isBuiltIn } from "./program.js";

type Candidate = Pick<SourceModule, "path" | "file">;

/** The file that declares a name, and how to get at it. */
export interface Home {
  file: string;
  advice: string;
}

export class DeclarationSearch {
  private unreached: Promise<Candidate[]> | undefined;

  constructor(
    private readonly submission: OpenSubmission,
    private readonly graph: ModuleGraph,
    private readonly contract: ModuleContract,
    private readonly checker: ts.TypeChecker,
  ) {}

  async homeOf(name: ts.Identifier): Promise<Home | undefined> {
    const { parameterModule, declarations } = this.contract;
    const importing = (specifier: string): string => `import { ${name.text} } from "${specifier}";`;
    if (namesIn(parse("parameters.d.ts", declarations).statements).includes(name.text))
      return { file: parameterModule, advice: `Add: ${importing(parameterModule)}` };

    for (const { path, file } of [...this.graph.modules.values(), ...(await this.unreachedFiles())]) {
      if (file === name.getSourceFile()) continue;
      const isReached = this.graph.modules.has(file.fileName);
      if (!isReached && namesIn(globalStatementsOf(file)).includes(name.text))
        return this.unimported(path, name);
      const statement = file.statements.find((each) => namesIn([each]).includes(name.text));
      const isExported = statement?.getText().startsWith("export") ?? false;
      const isOwn = belongsTo(this.submission.main.team, posix.basename(path));
      if (!statement || !(isReached || (isOwn && isExported))) continue;
      const advice =
        path === this.graph.main.path
          ? "Move it to a submodule, export it there, and import it wherever it is used."
          : `${isExported ? "Add" : "Export it there, and add"}: ${importing(this.specifierFor(path, name))}`;
      return { file: posix.basename(path), advice };
    }
    return undefined;
  }

  /** For a member that a file adds to a built-in type, as `interface Array<T> { last(): T }` does. */
  async homeOfMember(name: ts.Identifier): Promise<Home | undefined> {
    if (!ts.isPropertyAccessExpression(name.parent)) return undefined;
    const owner = this.checker
      .getApparentType(this.checker.getTypeAtLocation(name.parent.expression))
      .getSymbol();
    if (!owner?.declarations?.some(isBuiltIn)) return undefined;
    const home = (await this.unreachedFiles()).find(({ file }) =>
      globalStatementsOf(file)
        .filter(ts.isInterfaceDeclaration)
        .filter((each) => each.name.text === owner.name)
        .some(({ members }) => members.some((member) => member.name?.getText() === name.text)),
    );
    return home && this.unimported(home.path, name);
  }

  /** A file that a `/// <reference path>` names, and that is not there. */
  async lostReference(): Promise<string | undefined> {
    for (const { path, file } of this.graph.modules.values()) {
      for (const { fileName } of file.referencedFiles) {
        const target = posix.join(posix.dirname(path), fileName.replaceAll("\\", "/"));
        if ((await findFile(this.submission.tree, target)) === undefined) return fileName;
      }
    }
    return undefined;
  }

  private unimported(path: string, use: ts.Node): Home {
    const advice = `Only the files that the main module reaches are part of a player. Add: import "${this.specifierFor(path, use)}";`;
    return { file: `${posix.basename(path)}, which nothing imports`, advice };
  }

  private specifierFor(path: string, use: ts.Node): string {
    const { modules, main } = this.graph;
    return specifierFor(path, (modules.get(use.getSourceFile().fileName) ?? main).path);
  }

  private unreachedFiles(): Promise<Candidate[]> {
    return (this.unreached ??= this.readUnreached());
  }

  private async readUnreached(): Promise<Candidate[]> {
    const { tree, main } = this.submission;
    const reached = new Set([...this.graph.modules.values()].map(({ path }) => path));
    const paths = (await filesNear(tree, main.path, main.team)).filter(
      (path) => moduleNameOf(path) && !reached.has(path),
    );
    const candidates: Candidate[] = [];
    let room = MAX_SOURCE_BYTES;
    for (const path of paths.slice(0, MAX_MODULES)) {
      try {
        const size = await tree.sizeOf(path);
        if (size > room) continue;
        room -= size;
        candidates.push({ path, file: parse(`/unreached/${path}`, decodeText(await tree.read(path))) });
      } catch {
        // A stray file that cannot be read or parsed does no harm.
      }
    }
    return candidates;
  }
}

/** All of a file that has neither import nor export; of any other, what is in `declare global`. */
function globalStatementsOf(file: ts.SourceFile): readonly ts.Statement[] {
  if (!ts.isExternalModule(file)) return file.statements;
  return file.statements
    .filter(ts.isModuleDeclaration)
    .filter(({ flags }) => flags & ts.NodeFlags.GlobalAugmentation)
    .flatMap(({ body }) => (body && ts.isModuleBlock(body) ? [...body.statements] : []));
}

/** What these statements declare. */
function namesIn(statements: readonly ts.Statement[]): string[] {
  const partsOf = (node: ts.Node): ts.Node[] =>
    ts.isVariableStatement(node) || ts.isVariableDeclarationList(node)
      ? childrenOf(node)
      : childrenOf(node).filter(isNameOfParent);
  return statements.flatMap((statement) =>
    [...nodesOf(statement, partsOf)].filter(ts.isIdentifier).map(({ text }) => text),
  );
}
