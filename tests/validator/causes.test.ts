// Each diagnostic is on a line that is wrong, and its advice fits. In these sources, such a line ends in `//! words`.
import { expect, test } from "vitest";
import { rejectionReason } from "../../host/contest/tournament/exclusion.js";
import { times } from "../../host/base/lists.js";
import { folder } from "../support/files.js";
import { CORRECT, replacing, validated } from "../support/players.js";

type Sources = Record<string, string>;

const check = (files: Sources) => validated(folder(files, "T11"));
const withMain = (code: string, others: Sources = {}) => ({ "T11.ts": `${code}\n${CORRECT}`, ...others });

async function expectMarkedLines(files: Sources, isAccepted: boolean) {
  const marked = Object.entries(files).flatMap(([file, text]) =>
    text.split("\n").flatMap((line, index) => {
      const [, words] = line.split("//! ");
      return words ? [[`${file}:${index + 1}`, expect.stringMatching(words)]] : [];
    }),
  );
  // Otherwise the words would be found in themselves, where advice quotes the source.
  const unmarked = Object.entries(files).map(([file, text]) => [file, text.replace(/ *\/\/! .*/g, "")]);
  const { diagnostics, accepted } = await check(Object.fromEntries(unmarked));
  const found = diagnostics.map((d) => [
    `${d.file}:${d.line}`,
    `${d.severity} ${d.code} ${d.message} ${d.advice}`,
  ]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(marked));
  expect([found.length, accepted !== undefined]).toEqual([marked.length, isAccepted]);
}

const NEEDS_STRICT =
  "function why(v: { ok: true } | { ok: false; why: string }) { return v.ok ? 0 : v.why; }";
const NUMBERS = times(60, (n) => n);

test.each<[string, Sources]>([
  [
    "a misspelling beside code that needs strict mode",
    withMain(`${NEEDS_STRICT}\ntotl.map((a, b) => a); //! totl.*spelling`),
  ],
  [
    "a lost file beside it",
    withMain(`${NEEDS_STRICT}\nimport { list } from "./T11Lost"; //! T11Lost\nlist.map((a) => a);`),
  ],
  [
    "code that passes in neither mode",
    withMain(`${NEEDS_STRICT}\nfunction f(a) {} //! error.*T11.ts:1 compiles only`),
  ],
  [
    "a lost file behind export *",
    { "T11.ts": 'export * from "./T11A";', "T11A.ts": 'export * from "./T11Core"; //! no T11Core.ts' },
  ],
  [
    "files that are there, but not as named",
    withMain(
      `import "./lib/T11A"; //! Did you mean "./T11A"
      import "./T11B.js"; //! There is T11B.js
      import "./T11C"; //! Did you mean "./T11C.json"`,
      { "T11A.ts": "", "T11B.js": "", "T11C.json": "1" },
    ),
  ],
  [
    "a syntax error behind export *",
    {
      "T11.ts": 'export * from "./T11A";',
      "T11A.ts": `function f() { //! not closed\n  return 1;\n${CORRECT}`,
    },
  ],
  [
    "an inner block that is not closed",
    withMain("function f(n: number) {\n  if (n) { //! not closed\n    n++;\n  return n;\n}\nf(1);"),
  ],
  [
    "a method that is not closed",
    withMain(
      "class A {\n  a() { //! not closed\n    return 1;\n  b() {\n    return 2;\n  }\n}\nnew A().b();",
    ),
  ],
  [
    "several slips, each reported once",
    withMain(`function f(n: number) {
  if (n) n++;
  } //! too early
  return n;
}
const sizes = {
  small: 1 //! ',' expected
  large: 2,
};
const word = “a”; //! curly quotes
const sum = sizes.large + f(1);
const wrong: number = ""; //! not assignable`),
  ],
  ["a comment that never ends", { "T11.ts": "let a;\n/* one //! Close the comment\ntwo\n" }],
  ["a template that never ends", { "T11.ts": "let a = `one; //! Close the string\nlet b;\n" }],
  ["code in a Markdown fence", { "T11.ts": `\`\`\`ts //! Markdown\n${CORRECT}\`\`\`` }],
  [
    "names that are declared elsewhere",
    withMain(
      `import "./T11A";
      let seen: Tally; //! all.d.ts, which nothing imports.*import "./types/all"
      [1].last(); //! all.d.ts
      shared(); //! Add: import { shared } from "./T11A"
      hidden(); //! Export it there
      MaxNumSuits; //! from "MCPParam"
      theirs(); //! Check the spelling`,
      {
        "types/all.d.ts": "interface Tally {} interface Array<T> { last(): T }",
        "T11A.ts": "export function shared() {} function hidden() {}",
        "T12Util.ts": "function theirs() {}",
      },
    ),
  ],
  [
    "a reference to a file that was not handed in",
    withMain('/// <reference path="T11Types.d.ts" />\nlet seen: Tally; //! T11Types.d.ts.*hand that in'),
  ],
  [
    "what the language lacks",
    withMain(`new Map().keys().map((key) => key); //! iterator.*\\.\\.\\.new Map
      new Set().union(new Set()); //! ES2023, and this is newer
      Iterator.from([]); //! newer
      function f() { using x = null; } //! newer
      module.exports = {}; //! ES module
      alert(1); //! neither Node nor a browser
      const fixed = 1; fixed = 2; //! "let"
      function traced(owner: object, key: string, how: PropertyDescriptor) { return how; }
      class Judge { @traced rate() {} } //! experimentalDecorators`),
  ],
  [
    "a table of the wrong type",
    withMain(
      `const T: string[] = [${NUMBERS.join(", //! 59 later places\n").replace(/(?<=\n[^]*)\/\/!.*/g, "")}];`,
    ),
  ],
  [
    "values that are sure to be missing",
    withMain(
      `import * as Util from "./T11Util.js"; //! error declared-only clamp.*JavaScript beside it is not read
      import { Mood } from "./T11Util"; //! error declared-only Mood
      import "./T11Script";
      const unused = () => Mood.Calm;
      function limit() { return Util.clamp(1); }
      limit();
      helper(); //! error declared-only.*T11Script.ts alone`,
      {
        "T11Util.d.ts": "export function clamp(n: number): number; export enum Mood { Calm }",
        "T11Script.ts": "function helper() {}",
      },
    ),
  ],
])("rejects %s", (_name, files) => expectMarkedLines(files, false));

test.each<[string, Sources]>([
  [
    "names that a circular import reads too early",
    withMain('import "./T11A";', {
      "T11A.ts": `import "./T11B"; export const a = 1, b = 2, c = 3, later = 4; export class Base {} export enum Suit { Red }
        export default 5; export const enum Inlined { One } export function hoisted() {}`,
      "T11B.ts": `import five, { a, Base, Suit, Inlined, hoisted, later } from "./T11A"; import * as A from "./T11A";
        export const double = a * 2; //! warning early-read a .* T11A.ts:1 .*circular
        export const list = [A.b]; //! early-read b
        const { c } = A; //! early-read c
        class Child extends Base {} //! early-read Base
        class Holder { static held = { five }; } //! early-read five
        const red = Suit.Red; //! early-read Suit
        hoisted(); Inlined.One; export const lazy = () => later;`,
    }),
  ],
  [
    "constants that a call reads too early",
    withMain(`function plain() { return a; } //! early-read a .*when T11.ts:8 calls
      Array.from([1], () => b); //! early-read b
      const twice = (work: () => void) => { work(); work(); };
      twice(() => c); //! early-read c
      interface Rater { rate(): number }
      class Parent { field = d; } //! early-read d
      class Child extends Parent implements Rater { rate() { return this.worth; } get worth() { return e; } } //! early-read e
      const rater: Rater = (plain(), new Child()); rater.rate();
      const kept = [() => f], keep = (work: () => number) => () => work(); kept.push(() => f); keep(() => f);
      function* lazily() { yield f; } lazily(); class Unmade { field = f; static own = Unmade.name; } type F = typeof f;
      const a = 1, b = 2, c = 3, d = 4, e = 5, f = 6;`),
  ],
  [
    "values that may never be missed",
    withMain(
      `import * as Util from "./T11Util"; //! warning declared-only dump
      import { Inlined, type Deck } from "./T11Util";
      export { Types } from "./T11Util";
      declare const LIMIT: number, console: any, process: unknown;
      declare global { var memo: number; }
      const DEBUG = false;
      if (DEBUG) Util.dump();
      const never = (deck: Deck) => LIMIT; //! warning declared-only LIMIT.*ReferenceError
      const nor = () => new WeakRef({}); //! warning declared-only The sandbox has no WeakRef
      globalThis.memo = Inlined.One;
      console.log(memo, typeof process === "undefined" || process);`,
      {
        "T11Util.d.ts":
          "export function dump(): void; export class Deck {} export namespace Types { type N = 1 } export const enum Inlined { One }",
      },
    ),
  ],
  [
    "decorators and patterns that TypeScript lets pass",
    withMain(`const old = (target: any, key: any) => {}, standard = (value: any, context: any) => {};
      class Judge { @old rate() {} //! warning old-decorator
        @standard rank() {} }
      const matches = () => /(?i:a)b/.test("Ab") || /(?<=a)b/d.test("ab"); //! warning syntax .*ES2023`),
  ],
  [
    "tables of numbers, however they are written",
    withMain(`const flat = [${NUMBERS}], rows = [${NUMBERS.map((n) => `{ name: "${n}", worth: -${n} }`)}];
      function bySwitch(n: number) { switch (n) { ${NUMBERS.map((n) => `case ${n}: return ${n};`).join("\n")} } }
      const map = new Map(); ${NUMBERS.map((n) => `map.set("key ${n}", ${n});`).join("\n")}
      function lucky() { return 7; } //! embedded-constant`),
  ],
])("accepts %s", (_name, files) => expectMarkedLines(files, true));

test("a library's function that a routine is sure to call is an error", () =>
  expectMarkedLines(
    {
      "T11.ts": `import * as Util from "./T11Util.js"; //! error declared-only\n${replacing("/* play */", "Util.clamp();")}`,
      "T11Util.d.ts": "export function clamp(): void;",
    },
    false,
  ));

test.each([
  [
    "nothing",
    { "T11.ts": "" },
    /^T11\.ts: The routines InitGame, .*InformPlay are not exported\.$/,
    /each routine/,
  ],
  [
    "a submodule",
    { "T11.ts": 'import "./T11A";', "T11A.ts": CORRECT },
    /^T11\.ts: The routines/,
    /from "\.\/T11A"/,
  ],
  [
    "a class",
    { "T11.ts": "\nexport class Player { PlayCard() {} }" },
    /^T11\.ts:2: The export Player/,
    /inside a class/,
  ],
])("routines that lie in %s share a diagnostic", async (_name, files, reason, advice) => {
  const { diagnostics } = await check(files);
  expect(rejectionReason(diagnostics)).toMatch(reason);
  expect(diagnostics.find(({ code }) => code === "missing-export").advice).toMatch(advice);
});
