import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { HostError } from "../../sandbox/host-error.js";
import { filesOf } from "../../validator/intake/file-tree.js";
import { folderTree } from "../../validator/intake/folder-tree.js";
import { belongsTo, isArchiveName, moduleNameOf } from "../../validator/intake/names.js";
import { UsageError } from "../usage-error.js";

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
  if (response.status === 401)
    throw new UsageError(
      "The server does not know CARDROOM_TOKEN. It is the part of your link after #token=.",
    );
  throw new UsageError(
    reply?.message ?? `${server.origin} does not answer as Cardroom does (status ${response.status}).`,
  );
}

/** A zip as it is; of a folder, its TypeScript; with a lone file, those of the team's modules that lie beside it. */
export async function formOf(path: string, team: string): Promise<FormData> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const isFolder = statSync(path).isDirectory();
  const root = isFolder ? path : dirname(path);
  const all = isArchiveName(path) ? [] : filesOf(folderTree(root));
  const modules = all.filter(
    (file) => moduleNameOf(file) !== undefined && (isFolder || belongsTo(team, basename(file))),
  );
  const names = isFolder
    ? modules.length > 0
      ? modules
      : all.filter(isArchiveName)
    : [basename(path), ...modules];
  if (names.length === 0) throw new UsageError(`${path} holds no .ts file and no zip.`);

  const form = new FormData();
  for (const name of new Set(names)) form.append("files", new Blob([await readFile(join(root, name))]), name);
  return form;
}
