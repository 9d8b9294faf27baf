import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { HostError } from "../../sandbox/host-error.js";
import { decodeText } from "../../validator/intake/decode.js";
import { filesOf } from "../../validator/intake/file-tree.js";
import { folderTree } from "../../validator/intake/folder-tree.js";
import {
  belongsTo,
  foldName,
  isArchiveName,
  isJsonName,
  moduleNameOf,
  sameName,
} from "../../validator/intake/names.js";
import { TOO_LARGE_FOR_PROXY } from "../service/http/upload-limits.js";
import { UsageError } from "../base/usage-error.js";

/** Asks a course's server, and turns its refusals into errors for the command line. */
export async function ask<Reply>(server: URL, token: string, path: string, body?: FormData): Promise<Reply> {
  const url = new URL(`api/${path}`, server.href.replace(/\/?(#.*)?$/, "/"));
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body,
    headers,
    redirect: "error",
  }).catch((error: unknown) => {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new HostError(`${server.origin} cannot be reached: ${message}.`);
  });
  const reply = (await response.json().catch(() => undefined)) as { message?: string } | undefined;
  if (response.ok && reply) return reply as Reply;
  if (response.status >= 500)
    throw new HostError(reply?.message ?? `${server.origin} answered with status ${response.status}.`);
  if (response.status === 413) throw new UsageError(reply?.message ?? TOO_LARGE_FOR_PROXY);
  if (response.status === 401)
    throw new UsageError(
      "The server does not know CARDROOM_TOKEN. It is the part of your link after #token=.",
    );
  throw new UsageError(
    reply?.message ?? `${server.origin} does not answer as Cardroom does (status ${response.status}).`,
  );
}

/** A zip as it is; of a folder, its modules; with a lone file, the team's submodules that lie beside it. */
export async function formOf(path: string, team: string): Promise<FormData> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const files = statSync(path).isDirectory() ? await filesInFolder(path) : await filesWith(path, team);
  if (files.length === 0) throw new UsageError(`${path} holds no .ts file and no zip.`);
  const form = new FormData();
  for (const [name, source] of files) form.append("files", new Blob([await readFile(source)]), name);
  return form;
}

type Named = [name: string, path: string];

async function filesInFolder(folder: string): Promise<Named[]> {
  const all = await namedFilesIn(folder);
  const modules = all.filter(([name]) => moduleNameOf(name));
  return modules.length > 0 ? withTheirJson(modules, all) : all.filter(([name]) => isArchiveName(name));
}

const namedFilesIn = async (folder: string): Promise<Named[]> =>
  (await filesOf(folderTree(folder))).map((name) => [name, join(folder, name)]);

/** Only the JSON that a module names is sent, and so neither settings nor logs of training. */
async function withTheirJson(modules: Named[], others: Named[]): Promise<Named[]> {
  const texts = await Promise.all(
    modules.map(async ([, path]) => foldName(decodeText(await readFile(path)))),
  );
  const isImported = ([name]: Named): boolean =>
    isJsonName(name) && texts.some((text) => text.includes(`/${foldName(basename(name))}`));
  return [...modules, ...others.filter(isImported)];
}

/** The file that was named is the main module, even as "T11 (1).ts" beside an older T11.ts. */
async function filesWith(path: string, team: string): Promise<Named[]> {
  const [given, main] = [basename(path), `${team}.ts`];
  if (moduleNameOf(given) === undefined || !belongsTo(team, given)) return [[given, path]];
  const isSubmodule = ([name]: Named): boolean =>
    name !== given &&
    moduleNameOf(name) !== undefined &&
    belongsTo(team, basename(name)) &&
    !sameName(basename(name), main);
  const beside = await namedFilesIn(dirname(path));
  return withTheirJson([[main, path], ...beside.filter(isSubmodule)], beside);
}
