import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { commandLine } from "../../../host/base/command-line.js";

test("a POSIX shell gets each word as it was", () => {
  const words = [
    "T11",
    "",
    "My Team",
    "it's",
    '"',
    "$HOME",
    "`id`",
    "a\\b",
    "*",
    "~",
    "#1",
    "a;b",
    "é",
    "=x",
  ];
  const printed = execFileSync("sh", ["-c", commandLine("printf", ["%s\\n", ...words], "linux")]);
  expect(printed.toString().split("\n").slice(0, -1)).toEqual(words);
});

test.each([
  ["darwin", "house:random", "house:random"],
  ["darwin", "=final", "'=final'"],
  ["win32", "house:random", "house:random"],
  ["win32", "T11/course.json", "T11/course.json"],
  ["win32", "", '""'],
  ["win32", "T11\\T11.ts", '"T11\\T11.ts"'],
  ["win32", "C:\\Users\\Ada O'Example\\T11 (1).ts", '"C:\\Users\\Ada O\'Example\\T11 (1).ts"'],
  ["win32", ".\\My Team\\", '".\\My Team\\\\"'],
  ["win32", "a,b", '"a,b"'],
  ["win32", "@R&D 100%", '"@R&D 100%"'],
  ["win32", "$Ada's", "'$Ada''s'"],
  ["win32", "%PATH%", "'%PATH%'"],
] as const)("on %s, %s is written %s", (platform, word, written) => {
  expect(commandLine("cardroom", [word], platform)).toBe(`cardroom ${written}`);
});
