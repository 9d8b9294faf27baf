// Which modules of a submission are searched for copying. No error in them keeps them out.
import { posix } from "node:path";
import { parse, readModuleGraph, tooManyModules, tooMuchSource } from "../compile/module-graph.js";
import { decodeText } from "../intake/decode.js";
import { filesOf, type FileTree } from "../intake/file-tree.js";
import { isArchiveName, moduleNameOf } from "../intake/names.js";
import { type OpenSubmission, openSubmission } from "../intake/open-submission.js";
import type { Submission } from "../intake/submission.js";
import { zipTree } from "../intake/zip-tree.js";
import { MAX_MODULES, MAX_SOURCE_BYTES } from "../limits.js";
import { unlessRefusal } from "../refusal.js";
import type { ModuleContract, Validation } from "../types.js";
import type { ValidationRequest } from "../validator.js";
import { type ParsedModule, tokenise } from "./tokenise.js";

/** Where the main module cannot be told, it reads them all. */
export async function readTokens(request: ValidationRequest): Promise<Validation> {
  const { submission, team, contract, onlyTokenises: reach } = request;
  const opened = reach === "player" ? await openSubmission(submission, team).catch(unlessRefusal) : undefined;
  const modules = await (opened ? playerModules(submission, opened, contract) : allModules(submission));
  return { team: opened?.main.team ?? team ?? null, diagnostics: [], code: tokenise(modules) };
}

async function playerModules(
  submission: Submission,
  opened: OpenSubmission,
  { parameterModule }: ModuleContract,
): Promise<ParsedModule[]> {
  const { modules, findings } = await readModuleGraph(opened, parameterModule);
  // An import that leads nowhere may be meant for any of the other files.
  if (findings.some(({ code }) => code === "forbidden-import") && !isLoneFile(submission)) {
    const all = await parseAll(opened.tree, await filesOf(opened.tree)).catch(unlessRefusal);
    if (all) return all;
  }
  const folder = posix.dirname(`/${opened.main.path}`);
  return [...modules.values()]
    .filter(({ path }) => isCode(path))
    .map(({ path, file }) => ({ name: posix.relative(folder, `/${path}`), file }));
}

/** What lies beside one may be anybody's. */
const isLoneFile = ({ name, file }: Submission): boolean => file !== undefined && !isArchiveName(name);

const isCode = (path: string): boolean => moduleNameOf(path) !== undefined && !/\.d\.ts$/i.test(path);

async function allModules(submission: Submission): Promise<ParsedModule[]> {
  const { name, tree, file } = submission;
  if (file === undefined) return parseAll(tree, await filesOf(tree));
  if (isLoneFile(submission)) return parseAll(tree, [file]);
  const unpacked = await zipTree(tree, file, { name });
  return parseAll(unpacked, await filesOf(unpacked));
}

async function parseAll(tree: FileTree, paths: readonly string[]): Promise<ParsedModule[]> {
  const modules: ParsedModule[] = [];
  let bytes = 0;
  for (const path of paths.filter(isCode)) {
    bytes += await tree.sizeOf(path);
    if (bytes > MAX_SOURCE_BYTES) throw tooMuchSource(path);
    if (modules.length === MAX_MODULES) throw tooManyModules(path);
    modules.push({ name: path, file: parse("/module.ts", decodeText(await tree.read(path))) });
  }
  return modules;
}
