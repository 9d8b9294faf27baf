import { posix } from "node:path";
import ts from "./typescript.cjs";
import { type FileTree, findFile } from "../intake/file-tree.js";
import { belongsTo, isCourseName, isJsonName, sameName } from "../intake/names.js";
import { ENVIRONMENT_FILE } from "./environment.js";
import { errorAt, type Finding } from "./findings.js";
import { filesNear, specifierFor } from "./nearby-files.js";
import { nodesOf } from "./nodes.js";

export interface ImportRules {
  tree: FileTree;
  team: string;
  mainPath: string;
  parameterModule: string;
}

/** Where an import leads. Misnamed TypeScript has both a path and a finding: it is still checked. */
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
    (await findFile(tree, isJsonName(target) ? target : posix.join(target, "index.ts")));
  if (path === undefined) return forbid(...(await whyNotFound(name, importer, rules)));

  const fileName = posix.basename(path);
  if (path === rules.mainPath || belongsTo(team, fileName))
    return { path, finding: attributeError(specifier, path) };
  const renamed = team + fileName.charAt(0).toUpperCase() + fileName.slice(1);
  const problem = `The name of the submodule ${fileName} does not begin with the team's name, ${team}.`;
  const finding = errorAt(specifier, "module-name", problem, `Rename it, such as to ${renamed}.`);
  // Beside a lone file, other JSON may be anyone's settings or secrets, which a diagnostic would quote.
  return isJsonName(path) ? { finding } : { path, finding };
}

async function whyNotFound(
  name: string,
  importer: string,
  { tree, team }: ImportRules,
): Promise<[problem: string, advice: string]> {
  if (/\.(txt|csv|tsv|ya?ml|bin|dat|jsonc|json5|jsonl)$/i.test(name))
    return ["is neither TypeScript nor JSON", "Keep the data in a .json or a .ts submodule instead."];
  const stemOf = (path: string): string => posix.basename(path).replace(/\..*/, "");
  const wanted = isJsonName(name) ? name : `${name.replace(/\.([cm][jt]s|[jt]sx)$/i, "")}.ts`;
  const problem = `leads to no file: the submission has no ${wanted} there`;
  const namesakes = (await filesNear(tree, importer, team)).filter(
    (path) => path !== importer && sameName(stemOf(path), stemOf(name)),
  );
  const [other] = namesakes;
  const importable = namesakes.find((path) => /\.(ts|json)$/i.test(path));
  if (importable !== undefined) return [problem, `Did you mean "${specifierFor(importable, importer)}"?`];
  if (other === undefined) return [problem, `Hand in ${wanted} too, or correct the path.`];
  return [
    problem,
    `There is ${posix.basename(other)}, but a submodule is a .ts or a .json file. Make it ${wanted}.`,
  ];
}

/** Node refuses every attribute but that of JSON, which may also be left out here. */
function attributeError({ parent }: ts.StringLiteralLike, path: string): Finding | undefined {
  const hasAttributes = ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent);
  const wrong = (hasAttributes ? parent.attributes?.elements : undefined)?.find(
    ({ name, value }) =>
      name.text !== "resolution-mode" &&
      !(isJsonName(path) && name.text === "type" && ts.isStringLiteral(value) && value.text === "json"),
  );
  const advice = 'Remove it. The only attribute is type: "json", for a .json file.';
  return wrong && errorAt(wrong, "forbidden-import", `${wrong.getText()} does not fit this file.`, advice);
}

/** The file that a `/// <reference path>` names, if it has the team's own types. Any other is ignored. */
export async function resolveReference(
  { fileName }: ts.FileReference,
  importer: string,
  { tree, team }: ImportRules,
): Promise<string | undefined> {
  const target = posix.join(posix.dirname(importer), fileName.replaceAll("\\", "/"));
  const name = posix.basename(target);
  const isOwn = /\.d\.ts$/i.test(name) || (/\.ts$/i.test(name) && belongsTo(team, name));
  const isHosts = sameName(name, ENVIRONMENT_FILE) || target.split("/").includes("node_modules");
  return isOwn && !isHosts ? findFile(tree, target) : undefined;
}
