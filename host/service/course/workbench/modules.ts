// The modules of the starter and of an upload, as the editor opens them.
import { posix } from "node:path";
import { sourcesOf } from "../../../../sandbox/source-position.js";
import { decodeText } from "../../../../validator/intake/decode.js";
import { isJsonName, moduleNameOf } from "../../../../validator/intake/names.js";
import { type NamedFile, submissionOf } from "../../../../validator/intake/submission.js";
import { compareText } from "../../../base/lists.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { Refused, type Upload } from "../types.js";
import { excessOf, type Module } from "./draft.js";

export const starterModules = ({ game }: Course, team: string): Module[] => [
  { name: `${team}.ts`, text: game.package.starter },
];

/** Those that its main module reaches. If it has none, its loose files. */
export async function modulesOf(course: Course, upload: Upload, validators: Share): Promise<Module[]> {
  const { id, team } = upload;
  const player = course.uploads.player(upload);
  if (player) return asModules(sourcesOf(player.bundle), team);

  const files = course.uploads.files(id);
  const request = { submission: submissionOf(team, files), team, contract: course.game.contract };
  const { sources = looseSources(files) } = await validators.validate({ ...request, onlyReads: true });
  const modules = asModules(sources, team);
  const excess = excessOf(modules);
  if (excess) throw new Refused("too-large", `Upload ${id} cannot be opened. ${excess}`);
  if (modules.length === 0) throw new Refused("conflict", `Upload ${id} has no module that could be opened.`);
  return modules;
}

export const asFiles = (modules: readonly Module[]): NamedFile[] =>
  modules.map(({ name, text }) => ({ name, content: Buffer.from(text) }));

export const isModuleName = (name: string): boolean => isJsonName(name) || /\.ts$/i.test(name);

function looseSources(files: readonly NamedFile[]): Record<string, string> {
  const loose = files.filter(({ name }) => isModuleName(name));
  return Object.fromEntries(loose.map(({ name, content }) => [name, decodeText(content)]));
}

/** The main module comes first. If others lie above it, it goes into as many folders as they need. */
function asModules(sources: Record<string, string>, team: string): Module[] {
  const paths = Object.keys(sources);
  const depth = Math.max(0, ...paths.map((path) => path.split("/").lastIndexOf("..") + 1));
  const isMain = (path: string): boolean =>
    !path.includes("/") && moduleNameOf(path)?.toLowerCase() === team.toLowerCase();
  return Object.entries(sources)
    .sort(([a], [b]) => Number(isMain(b)) - Number(isMain(a)) || compareText(a, b))
    .map(([path, text]) => ({
      name: posix.join("src/".repeat(depth), path),
      text: text.replace(/\r\n?/g, "\n"),
    }));
}
