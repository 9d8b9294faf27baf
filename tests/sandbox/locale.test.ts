import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { builtFile } from "../../sandbox/built-files.js";

const USES = `[
  "ä".localeCompare("z"), "I".toLocaleLowerCase(), "i".toLocaleUpperCase(), [1234.5, 1234n].toLocaleString(),
  new Date(0).toLocaleString(), new Date(0).toLocaleDateString(), new Date(0).toLocaleTimeString(),
  (1234.5).toLocaleString("de"),
]`;

const SCRIPT = `
  const runtime = fs.readFileSync(process.argv[1], "utf8");
  const uses = (hasUsersLocale) => vm.runInNewContext(
    runtime + ".open('" + JSON.stringify({ routines: [], clock: "cpu", hasUsersLocale }) + "');" + process.argv[2]);
  JSON.stringify([uses(false), uses(true)])`;

const usesUnder = (LC_ALL: string) => {
  const args = ["--print", SCRIPT, builtFile("isolate-runtime.js"), USES];
  return JSON.parse(execFileSync(process.execPath, args, { env: { LC_ALL, TZ: "UTC" }, encoding: "utf8" }));
};

test("where V8 has the user's locale, a player finds the workers' own", () => {
  const [[usual], [turkish, fixed]] = [usesUnder("C"), usesUnder("tr_TR")];
  expect(turkish).not.toEqual(usual);
  expect(fixed).toEqual(usual);
});
