import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";

export type Files = Record<string, string | Buffer>;

let scratch: string | undefined;

export function folder(files: Files = {}, name = "work") {
  scratch ??= mkdtempSync(join(tmpdir(), "cardroom-test-"));
  const root = join(mkdtempSync(join(scratch, "case-")), name);
  mkdirSync(root);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const file = (name: string, content: string | Buffer) => join(folder({ [name]: content }), name);

export const newPath = () => join(folder(), "new");

export const classOf = (sources: Record<string, string>) =>
  folder(Object.fromEntries(Object.entries(sources).map(([team, source]) => [`${team}/${team}.ts`, source])));

export function zip(files: Files, level: 0 | 1 = 1) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export function contentsOf(root: string) {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(join(root, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(root, name), "utf8")]));
}

export function removeScratch() {
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
}

export function copyOf(root: string) {
  const copy = newPath();
  cpSync(root, copy, { recursive: true });
  return copy;
}

export function editJson(path: string, edit: (value: never) => void) {
  const value = JSON.parse(readFileSync(path, "utf8"));
  edit(value as never);
  writeFileSync(path, JSON.stringify(value));
}
