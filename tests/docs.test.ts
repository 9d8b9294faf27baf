import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import which from "which";
import { file } from "./support/files.js";

const ROOT = join(import.meta.dirname, "..");
const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const anchorsOf = (path) =>
  matches(textOf(path), /^#+ (.*)$/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (page) => {
  test("links only to what is there", () => {
    const broken = matches(textOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    const gone = matches(textOf(page), /`((?:host|sandbox|validator|scripts|tests)\/[^`<]*)`/g).filter(
      (path) => !existsSync(join(ROOT, path)),
    );
    expect([...broken, ...gone]).toEqual([]);
  });

  test("has no command that could fetch a stranger's package of this name", () => {
    expect(textOf(page)).not.toMatch(/\b(npx|npm (exec|x|install|i))( -\S+)* cardroom(?!-)/);
  });

  test("has no table that is too wide to read as text", () => {
    expect(matches(textOf(page), /^(\|.{120,})$/gm)).toEqual([]);
  });
});

test.skipIf(!which.sync("systemd-analyze", { nothrow: true }) && !process.env.CI)(
  "systemd accepts the staff guide's unit",
  () => {
    const [unit] = matches(textOf("docs/staff-guide.md"), /```ini\n([^`]+)```/g);
    // systemd looks for a program only in the system's folders.
    const path = file("cardroom.service", unit.replace("=node ", `=${process.execPath} `));
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", path], { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, expect.not.stringContaining("cardroom.service")]);
  },
);
