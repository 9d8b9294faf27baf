import { symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { findSubmissions } from "../../validator/class/find-submissions.js";
import { placeOnDisk } from "../../validator/class/place.js";
import { MAX_CLASS_ARCHIVE_BYTES } from "../../validator/limits.js";
import { file, folder } from "../support/files.js";

const submissionsAt = async (path: string) =>
  (await findSubmissions(placeOnDisk(path), "MCPParam")).submissions.map((found) => found.path);

async function found(paths: string, name = "work", contents = {}) {
  const root = folder(
    { ...Object.fromEntries(paths.split(", ").map((path) => [path, ""])), ...contents },
    name,
  );
  return (await submissionsAt(root)).map((path) => relative(root, path)).join(", ");
}

test.each([
  ["files, folders and zips", "T11.ts, T12/T12.ts, T13.zip", "T11.ts, T12, T13.zip"],
  ["other courses' names", "Red.ts, Reddy.ts, RedFox.ts, Blue/Blue.ts", "Blue, Red.ts, RedFox.ts, Reddy.ts"],
  ["names that begin alike", "T1.ts, T11.ts", "T1.ts, T11.ts"],
  [
    "submodules beside their main modules",
    "T11.ts, T11Core.ts, T12.ts, MCPParam.ts, T12.test.ts",
    "T11.ts, T12.ts",
  ],
  [
    "the staff's own files",
    "T11/T11.ts, T12/T12.ts, roster.csv, .DS_Store, __MACOSX/T13.ts, T11.pdf",
    "T11, T12",
  ],
  [
    "attempts that need a reason",
    "T11.ts, T12.ts, T12 (1).ts, T13.js, x.7z, T14/a.pdf",
    "T11.ts, T12 (1).ts, T12.ts, T13.js, T14, x.7z",
  ],
  ["folders named after students", "a_1/T11.ts, b_2/up.zip, c_3/src/T12.ts", "a_1, b_2, c_3"],
  ["numbers that begin alike", "T1.ts, T2.ts, T12Player.ts", "T1.ts, T12Player.ts, T2.ts"],
  ["both kinds of name", "T11/T11.ts, Red.ts, Blue.ts", "Blue.ts, Red.ts, T11"],
  ["a stray named like the class, in a student's folder", "a_1/T11.ts, b_2/T12.ts, b_2/work.ts", "a_1, b_2"],
  ["two uploads of one team", "T11/T11.ts, T11.zip", "T11, T11.zip"],
  ["other courses' names, in folders named after students", "a_1/Red.ts, b_2/src/Blue.ts", "a_1, b_2"],
  ["copies", "T11 (1).ts, T12-1.ts, T12Core (2).ts, up.zip", "T11 (1).ts, T12-1.ts, up.zip"],
  ["a wrapping folder", "all/T11.ts, all/T12.ts", "all/T11.ts, all/T12.ts"],
  ["a team's file that is named like the class", "T11/T11.ts, T11/work.ts, T12/work.ts", "T11, T12"],
])("a class with %s", async (_name, paths, expected) => {
  expect(await found(paths)).toBe(expected);
});

test("an imported file is a submodule, not a team", async () => {
  expect(await found("Blue.ts, RedFox.ts", "work", { "Red.ts": 'import "./RedFox.js";' })).toBe(
    "Blue.ts, Red.ts",
  );
});

test.each([
  ["named like its main module", "T11.ts, T12.ts", "T11"],
  ["named like a main module further in", "src/Red.ts, a.ts, b.ts", "Red"],
  ["with one team's files and strays", "T11.ts, helpers.ts, old.zip, backup/T11.ts", "final"],
  [
    "with backups named by their dates",
    "T11.ts, old_2026_10_15.zip, old_2026_11_01_a.zip, 2026_11_02_T11.ts, v_2_100_T11.ts",
    "final",
  ],
  ["with tools", "T11/T11.ts, a/Tune.ts, b/Plot.ts", "final"],
  ["with one wrapped team", "project/T11.ts, project/notes.ts", "final"],
])("a folder %s is one submission", async (_name, paths, name) => {
  expect(await found(paths, name)).toBe("");
});

test("a zip past the limit for a class is not read", async () => {
  const path = file("class.zip", "");
  truncateSync(path, MAX_CLASS_ARCHIVE_BYTES + 1);
  expect(await findSubmissions(placeOnDisk(path), "MCPParam")).toMatchObject({
    submissions: [{ path }],
    excess: /the limit is 500 MB/,
  });
});

test("a broken link is not passed over", async () => {
  const root = folder({ "T11.ts": "", "T12.ts": "" });
  symlinkSync("gone.zip", join(root, "T13.zip"));
  symlinkSync("T14", join(root, "T14"));
  expect((await submissionsAt(root)).slice(2)).toEqual([join(root, "T13.zip"), join(root, "T14")]);
});
