import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scriptFor } from "../../sandbox/clocks.js";
import { Instance } from "../../sandbox/isolate/instance.js";
import { PlainHeap } from "../../sandbox/isolate/plain-heap.js";
import { positionsInSource, sourcesOf } from "../../sandbox/source-position.js";
import { finishBundle } from "../../validator/rewrite/finish-bundle.js";
import { EXPORTS, MODULE_FRAME } from "../../validator/rewrite/module-frame.js";
import { traceAnswers } from "../../validator/rewrite/trace-answers.js";
import { folder } from "../support/files.js";
import { CORRECT, lineOf, validated } from "../support/players.js";
import { programs } from "./programs.js";

function bundled(source: string) {
  const stdin = { contents: `${source}\n${EXPORTS} = {};`, sourcefile: "T11.ts" };
  const options = {
    stdin,
    bundle: true,
    write: false,
    outfile: "out.js",
    sourcemap: "external",
    logLevel: "silent",
  } as const;
  const [map, code] = buildSync({ ...MODULE_FRAME, ...options, target: "es2022" }).outputFiles;
  return finishBundle({ code: code.text, sourceMap: map.text });
}

/** Loads the module, and lets its promise jobs run. */
function run(bundle, clock: "cpu" | "counted", tracesAnswers?: true) {
  const timeLimits = { moveMs: Infinity, gameMs: null };
  const setup = {
    routines: [],
    parameters: {},
    randomState: [1, 2, 3, 4],
    timeLimits,
    keepConsole: true,
    tracesAnswers,
  };
  const limits = { ...timeLimits, memoryMb: Infinity, clock };
  const { code, sourceMap } = scriptFor(bundle, clock);
  const heap = new PlainHeap(
    { code: tracesAnswers ? traceAnswers(code) : code, sourceMap },
    clock,
    undefined,
  );
  return new Instance(heap, setup, limits, () => undefined).deliver([]);
}

test("counted code computes what the plain code does, and tracing changes neither that nor the count", () => {
  fc.assert(
    fc.property(programs, (source) => {
      const bundle = bundled(source);
      const [plain, counted] = [run(bundle, "cpu"), run(bundle, "counted")];
      expect([plain.failure, counted.failure]).toEqual([undefined, undefined]);
      expect(counted.console).toEqual(plain.console);
      expect(plain.console.length).toBeGreaterThan(1);
      const { console, usedMs, failure } = run(bundle, "counted", true);
      expect([failure, console, usedMs]).toEqual([undefined, plain.console, counted.usedMs]);
    }),
    { numRuns: 120, endOnFailure: true },
  );
});

test.each([
  [
    "a variable that is read before it has a value",
    "const peek = () => later; console.log(peek()); var later = 1; console.log(peek());",
  ],
  [
    "a class that is looked for too early",
    "console.log(look()); class Late {} function look() { return typeof Late; } console.log(look());",
  ],
  [
    "a function that is replaced",
    "function f() { return 1; } console.log(f()); f = () => 2; console.log(f());",
  ],
  [
    "a built-in parent that is replaced",
    "globalThis.Set = class { n = 1; }; class Mine extends Set {} console.log(new Mine().n);",
  ],
  ["a mention of eval", "class A {} let n = 1; if (n > 1) eval('n'); console.log(A.name, n);"],
  [
    "the names that the rewriting would use",
    "const $meter0 = 1, $once0 = 2, $meter0frame = 3; function* g() { yield $meter0frame; } console.log($meter0, $once0, ...g());",
  ],
  [
    "built-ins that are looked at",
    "console.log([].slice.name, [].slice.length, Object.keys(Array.prototype), (() => {}) instanceof Function);",
  ],
  [
    "a method that only has a built-in's name",
    "const own = { find: (f) => f === holder.f }, holder = { f() {} }; console.log(own.find(holder.f));",
  ],
])("and so it does with %s", (_name, source) => {
  const bundle = bundled(source);
  const [plain, counted] = [run(bundle, "cpu"), run(bundle, "counted")];
  expect([counted.failure, counted.console]).toEqual([undefined, plain.console]);
});

test("code that is nested too deeply to trace is left as it is", () => {
  const code = `${"(".repeat(20_000)}1${")".repeat(20_000)}`;
  expect(traceAnswers(code)).toBe(`(() => ${code}\n)`);
});

test("a player finds no way to the meter", () => {
  const source = `
    const found = [typeof $meter0, typeof $meter1];
    const look = () => { try { return [...arguments]; } catch { return []; } };
    Error.prepareStackTrace = (_, sites) => sites.flatMap((site) => [site.getThis(), site.getFunction()]);
    const seen = [...look(), ...[2, 1].sort(() => (found.push(...new Error().stack), 1)), ...found];
    console.log(found.slice(0, 2), seen.some((value) => value?.fuel !== undefined));`;
  expect(run(bundled(source), "counted").console).toEqual(['[ "undefined", "undefined" ] false']);
});

test("a stack trace through code that was moved and counted names the student's lines", () => {
  const source = `const each = (list) =>
    list.map((item) => new Thing(item));
    class Thing {
      constructor(item) {
        for (const part of [...item])
          fail(part);
      }
    }
    each([[1]]);
    function fail(part) { if (part) return null.x; }`;
  const bundle = bundled(source);
  const lines = (clock, script) =>
    positionsInSource(run(bundle, clock).failure.stack, script).map(({ line }) => line);
  expect(lines("counted", bundle.counted).slice(0, 5)).toEqual([10, 6, 2, 2, 9]);
  expect(lines("counted", bundle.counted)).toEqual(lines("cpu", bundle));
});

describe("names", () => {
  const files = {
    "T11.ts": `import * as a from "./T11A"; import * as b from "./T11B"; import "./T11Types";
      const noted = (value: unknown, context: unknown) => {};
      @noted class Node { copy() { return new Node(); } }
      class State { static seen = State.name; copy() { return new State(); } }
      class Own { static name() { return Own; } }
      console.log([State, a.Node, b.Node, a.pick, b.pick, a.rate, b.rate, b.inner(), Node, a.default].map(({ name }) => name).join(), State.seen, typeof Own.name);
      ${CORRECT}`,
    "T11A.ts":
      "export class Node {} export function pick() {} export const rate = () => 1; export default class {}",
    "T11B.ts": `export class Node { next() { return new Node(); } } export function pick() {} export const rate = () => 2;
      export function inner() { const pick = () => 3; return pick; }`,
    "T11Types.ts": "export type Unused = 1;",
  };

  test("are as in Node, on both clocks, and the bundle keeps all its sources", async () => {
    const { bundle } = (await validated(folder(files), "T11")).accepted;
    for (const clock of ["cpu", "counted"] as const)
      expect(run(bundle, clock).console).toEqual([
        "State,Node,Node,pick,pick,rate,rate,pick,Node,default State function",
      ]);
    expect(sourcesOf(bundle)).toEqual(files);
  });
});

test("check warns of code from text, and once of the virtual clock", async () => {
  const source = `${CORRECT}
    function never() { eval("1"); }
    function nor() { return new Function("1"); }
    function own(eval2: () => void, Function: () => void) { Function(); eval2(); return new Date(0); }
    function think() { const end = Date.now() + 9; while (performance.now() < end); }`;
  expect((await validated(folder({ "T11.ts": source }))).diagnostics).toMatchObject([
    { severity: "warning", code: "code-from-text", line: lineOf(source, "never") },
    { severity: "warning", code: "code-from-text", line: lineOf(source, "nor()") },
    { severity: "warning", code: "virtual-clock", line: lineOf(source, "think") },
  ]);
});
