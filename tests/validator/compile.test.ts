import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sevens } from "../support/built-in.js";
import { submissionAt } from "../../validator/intake/submission.js";
import { type Files, file, folder } from "../support/files.js";
import { CORRECT, inserting, lineOf, replacing, validated } from "../support/players.js";
import { inProcessValidator } from "../support/pool.js";

const check = (main: string, others: Files = {}) => validated(folder({ "T11.ts": main, ...others }, "T11"));
const errorsOf = async (main: string, others?: Files) =>
  (await check(main, others)).diagnostics.filter(({ severity }) => severity === "error");

describe("accepts", () => {
  const types = {
    "T11Types.ts":
      "export interface Card { suit: string }\nexport class Deck {}\nexport const enum Mood { Calm }",
  };
  const cases: Record<string, [string, Files?]> = {
    "every spelling of the parameter module": [
      `import "./MCPParam.js"; import "../MCPParam"; import "./MCPParam.ts";\n${CORRECT}`,
    ],
    "a default import of it": [`import P from "MCPParam"; P.MaxNumSuits;\n${CORRECT}`],
    "its types": [
      `import type { Play, Player } from "MCPParam"; export type Mine = [Play, Player];\n${CORRECT}`,
    ],
    "a type exported without the word type": [`export { Card } from "./T11Types";\n${CORRECT}`, types],
    "a class exported as a type": [`export type { Deck } from "./T11Types";\n${CORRECT}`, types],
    "all of a module exported as types": [`export type * from "./T11Types";\n${CORRECT}`, types],
    "a const enum from a submodule": [`import { Mood } from "./T11Types"; Mood.Calm;\n${CORRECT}`, types],
    "a file of declarations": [
      `import { N } from "./T11D"; let n: N;\n${CORRECT}`,
      { "T11D.d.ts": "export type N = number" },
    ],
    "submodules that import each other": [
      'export * from "./T11A";',
      { "T11A.ts": `import "./T11";\n${CORRECT}` },
    ],
    "an import in the wrong case, as Windows allows": [
      'export * from "./LIB/t11core";',
      { "lib/T11Core.ts": CORRECT },
    ],
    "a routine that is renamed on export": [
      `${replacing("export function InitGame", "function begin")}export { begin as InitGame };`,
    ],
    "a routine with fewer parameters": [replacing("suit: string, colour: string", "")],
    "a function of the team's own that is called require": [
      inserting("load", "function require(ok: boolean) {} require(true);"),
    ],
    "a property called require": [inserting("load", "const rules = { require: 1 }; rules.require;")],
    "reference comments that it does not need": [
      `/// <reference path="/no/such.ts" />\n/// <reference types="node" />\n${CORRECT}`,
    ],
    "global types that come by a reference comment": [
      `/// <reference path="./types/all.d.ts" />\n${CORRECT}let seen: Tally;`,
      { "types/all.d.ts": "interface Tally { count: number }" },
    ],
    "a stale reference to a file with errors": [
      `/// <reference path="./T11Old.d.ts" />\n${CORRECT}`,
      { "T11Old.d.ts": "interface Tally { count: numbr }" },
    ],
    "a team's own methods that ES2023 has given to arrays": [
      `${CORRECT}class Hand extends Array<number> { with(card: number) { return ""; } }
      declare global { interface Array<T> { findLast: (test: (item: T) => boolean) => T } }`,
    ],
    "code that passes only with strict on": [
      inserting(
        "load",
        "function f(r: { ok: true; v: 1 } | { ok: false; e: 2 }) { return r.ok ? r.v : r.e; }",
      ),
    ],
  };
  test.each(Object.entries(cases))("%s", async (_name, [main, others]) => {
    expect(await check(main, others)).toMatchObject({ diagnostics: [], accepted: expect.anything() });
  });
});

describe("rejects, with one error at its line,", () => {
  const cases: Record<string, [line: string, code: string, words: RegExp]> = {
    "an exported variable": ["export let count = 0;", "extra-export", /count/],
    "an exported class": ["export class Helper {}", "extra-export", /Helper/],
    "an exported enum": ["export enum Mood { Calm }", "extra-export", /Mood/],
    "a re-exported constant of the host": [
      'export { MaxNumSuits } from "MCPParam";',
      "extra-export",
      /MaxNumSuits/,
    ],
    "a default export": ["export default function () {}", "extra-export", /default/],
    "a package": ['import _ from "lodash";', "forbidden-import", /lodash/],
    "a package's types": ['import type { Stats } from "node:fs";', "forbidden-import", /node:fs/],
    "a package in a type": ['let stats: import("fs").Stats;', "forbidden-import", /"fs"/],
    "a URL": ['import "https://example.org/T11x.ts";', "forbidden-import", /example/],
    "an absolute path": ['import "/T11x";', "forbidden-import", /may not be imported/],
    "a path that leaves the submission": ['import "../T11x";', "forbidden-import", /outside/],
    "a submodule that was not handed in": ['import "./T11Lost";', "forbidden-import", /no T11Lost\.ts/],
    "a submodule without ./": ['import "T11Core";', "forbidden-import", /Did you mean "\.\/T11Core"/],
    "another team's main module": ['import "./T12";', "forbidden-import", /another team/],
    "a file of data": ['import "./T11Weights.csv";', "forbidden-import", /neither TypeScript nor JSON/],
    "import()": ["import(`./${me}.ts`);", "forbidden-import", /import\(\)/],
    "import = require": ['import fs = require("fs");', "forbidden-import", /require/],
    "require under another name": ["const load = require;", "forbidden-import", /require/],
    "import.meta": ["import.meta;", "forbidden-import", /import\.meta/],
    "await at the top level": ["await 1;", "syntax", /top level/],
    "a stray bracket": ["}", "syntax", /expected/],
    "a wrong type": ['total = "many";', "type", /'string' is not assignable to type 'number'/],
    "a constant that the host lacks": ['import { Nothing } from "MCPParam";', "type", /Nothing/],
    "a built-in from after ES2023": ["Object.groupBy(hand, String);", "type", /ES2023/],
    "Node's globals": ["process.exit();", "type", /neither Node nor a browser/],
    "a timer": ["setTimeout(() => 0);", "type", /neither Node nor a browser/],
  };
  test.each(Object.entries(cases))("%s", async (_name, [line, code, words]) => {
    const source = `${CORRECT}${line}\n`;
    const errors = await errorsOf(source, { "T12.ts": CORRECT });
    expect(errors).toMatchObject([{ code, file: "T11.ts", line: source.split("\n").length - 1 }]);
    expect(`${errors[0].message} ${errors[0].advice}`).toMatch(words);
    expect(errors[0].frame).toContain(line);
  });
});

test("a reference comment cannot raise the language level", async () => {
  expect(
    await errorsOf(`/// <reference lib="esnext" />\n${CORRECT}Object.groupBy(hand, String);`),
  ).toMatchObject([{ code: "type" }]);
});

test.each([
  ["informplay", /Did you mean InformPlay\?/],
  ["InfromPlay", /Did you mean InformPlay\?/],
  ["somethingElse", /^The routine InformPlay is not exported\.$/],
])("InformPlay written as %s is missing", async (name, message) => {
  const errors = await errorsOf(replacing("InformPlay", name));
  expect(errors.find(({ code }) => code === "missing-export")?.message).toMatch(message);
});

test("a routine without export is pointed at", async () => {
  expect(await errorsOf(replacing("export function PlayCard", "function PlayCard"))).toMatchObject([
    { code: "missing-export", line: lineOf(CORRECT, "PlayCard"), column: 10, advice: /Write "export"/ },
  ]);
});

test.each([
  [
    "is not a function",
    replacing("export function InitSuitColor(", "export const InitSuitColor = 3; function x("),
    "InitSuitColor",
  ],
  [
    "takes a number for a symbol",
    replacing("DealToTable(symbol: string", "DealToTable(symbol: number"),
    "DealToTable",
  ],
  ["takes too much", replacing("id: number) { me", "id: number, more: number) { me"), "InitGame"],
  ["is async", replacing("function PlayCard", "async function PlayCard"), "PlayCard"],
])("a routine that %s is a type error at that routine", async (_name, source, routine) => {
  expect(await errorsOf(source)).toMatchObject([
    { code: "type", line: lineOf(source, routine), message: new RegExp(`^${routine} `) },
  ]);
});

test("all problems are reported at once, with paths from the main module's folder", async () => {
  const root = folder({
    "src/T11.ts": `import "./helpers";\nimport "../lib/T11Math";\n${replacing("InformPlay", "Inform")}`,
    "src/helpers.ts": 'import "fs";',
    "lib/T11Math.ts": 'export const n: number = "";\nconst = 1;',
  });
  const found = (await validated(root)).diagnostics.map(({ code, file }) => `${code} ${file}`);
  expect(new Set(found)).toEqual(
    new Set([
      "syntax ../lib/T11Math.ts",
      "module-name T11.ts",
      "missing-export T11.ts",
      "extra-export T11.ts",
      "forbidden-import helpers.ts",
      "type ../lib/T11Math.ts",
    ]),
  );
});

test("what only strict mode finds is a warning", async () => {
  const source = replacing("players: number, id", "players, id");
  expect(await check(source)).toMatchObject({
    diagnostics: [{ severity: "warning", code: "type", line: lineOf(source, "players") }],
    accepted: expect.anything(),
  });
});

test("embedded constants are warnings, in code alone", async () => {
  const { diagnostics, accepted } = await check(`${CORRECT}[7, 10, 13, 16, 19, 52, 0x7, 8, 70, "7"]; // 7`);
  expect(diagnostics.map(({ code, column }) => `${code} ${column}`)).toEqual(
    [2, 5, 9, 13, 17, 21, 25].map((column) => `embedded-constant ${column}`),
  );
  expect(accepted).toBeDefined();
});

test("the frame of a very long line stays short", async () => {
  const [{ frame }] = await errorsOf(`${CORRECT}${"me;".repeat(2000)}oops;${"me;".repeat(2000)}`);
  expect(frame).toMatch(/oops.*\n.*\^{4}/);
  expect(frame?.length).toBeLessThan(600);
});

test("a sourceMappingURL comment reads no file", async () => {
  const map = file(
    "secret.map",
    JSON.stringify({ version: 3, sources: ["x"], sourcesContent: ["SECRET"], mappings: "AAAA" }),
  );
  const { accepted } = await check(
    `/*! //# sourceMappingURL=${map} */\n${CORRECT}//# sourceMappingURL=${map}`,
  );
  expect(accepted?.bundle.sourceMap).toContain("T11.ts");
  expect(accepted?.bundle.sourceMap).not.toContain("SECRET");
});

test("errors that a comment hides from TypeScript still get a verdict", async () => {
  expect(await errorsOf(`// @ts-nocheck\n${CORRECT}hand = [];`)).toMatchObject([
    { code: "syntax", message: /"hand"/, line: CORRECT.split("\n").length + 1 },
  ]);
});

test("a failure of the bundler outside the team's code is no verdict", async () => {
  const submission = submissionAt(file("T11.ts", CORRECT));
  const contract = { ...sevens.contract, parameters: ["no name"] };
  await expect(inProcessValidator.validate({ submission, contract })).rejects.toThrow(/Build failed/);
});

test("a bundle says nothing of where it was made", async () => {
  const root = folder({ "T11.ts": CORRECT });
  const { accepted } = await validated(join(root, "T11.ts"));
  expect(JSON.stringify(accepted?.bundle)).not.toContain(root);
  expect((await check(CORRECT)).accepted?.bundle).toEqual(accepted?.bundle);
});
