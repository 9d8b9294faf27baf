import { posix } from "node:path";
import ts from "./typescript.cjs";
import { type FileTree, findFile } from "../intake/file-tree.js";
import { belongsTo, isCourseName, sameName } from "../intake/names.js";
import { errorAt, type Finding, nodesOf } from "./findings.js";

export interface ImportRules {
  tree: FileTree;
  team: string;
  mainPath: string;
  parameterModule: string;
}

/** Where an import leads. A misnamed submodule has both a path and a finding: it is still checked. */
export interface ImportTarget {
  path?: string;
  isParameterModule?: true;
  finding?: Finding;
}

/** The quoted names of all that a file imports or exports from, types and unused imports included. */
export function specifiersOf(file: ts.SourceFile): ts.StringLiteralLike[] {
  return [...nodesOf(file)].flatMap((node) => {
    const specifier =
      ts.isImportDeclaration(node) || ts.isExportDeclaration(node)
        ? node.moduleSpecifier
        : ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)
          ? node.argument.literal
          : undefined;
    return specifier && ts.isStringLiteralLike(specifier) ? [specifier] : [];
  });
}

export async function resolveImport(
  specifier: ts.StringLiteralLike,
  importer: string,
  rules: ImportRules,
): Promise<ImportTarget> {
  const { tree, team, parameterModule } = rules;
  const written = specifier.text;
  const stem = written.replaceAll("\\", "/").replace(/\.[jt]s$/i, "");
  const name = posix.basename(stem);
  const isRelative = /^\.\.?(\/|$)/.test(stem);
  const forbid = (problem: string, advice: string): ImportTarget => ({
    finding: errorAt(specifier, "forbidden-import", `"${written}" ${problem}.`, advice),
  });
  const allowed = `A player imports only "${parameterModule}" and its own submodules, such as "./${team}Rules".`;

  if (sameName(name, parameterModule) && (isRelative || stem === name)) return { isParameterModule: true };
  if (!isRelative) {
    const isOwn = belongsTo(team, stem);
    return forbid("may not be imported", isOwn ? `Did you mean "./${written}"?` : allowed);
  }
  const target = posix.join(posix.dirname(importer), stem);
  if (target === ".." || target.startsWith("../")) return forbid("lies outside the submission", allowed);
  if (isCourseName(name) && !sameName(name, team)) return forbid("is another team's module", allowed);

  const path =
    (await findFile(tree, `${target}.ts`)) ??
    (await findFile(tree, `${target}.d.ts`)) ??
    (await findFile(tree, posix.join(target, "index.ts")));
  if (path === undefined && /\.(json|txt|csv)$/i.test(stem)) {
    return forbid("is not a TypeScript module", "Export the data from a .ts submodule instead.");
  }
  if (path === undefined) {
    return forbid(
      `leads to no file: the submission has no ${name}.ts there`,
      "Hand in every submodule, as a .ts file.",
    );
  }
  const fileName = posix.basename(path);
  if (path === rules.mainPath || belongsTo(team, fileName)) return { path };
  const renamed = team + fileName.charAt(0).toUpperCase() + fileName.slice(1);
  const problem = `The name of the submodule ${fileName} does not begin with the team's name, ${team}.`;
  return { path, finding: errorAt(specifier, "module-name", problem, `Rename it, such as to ${renamed}.`) };
}
