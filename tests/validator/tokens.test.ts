import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "../../validator/compile/module-graph.js";
import { tokenise } from "../../validator/tokens/tokenise.js";
import { BREAK, tokensOf } from "../../validator/tokens/tokens-of.js";

const textsOf = (source: string) =>
  tokensOf(parse("/T11.ts", source))
    .map(({ text }) => text)
    .filter((text) => text !== BREAK);

test.each([
  ["names", "let a = b.c + d(e);", "let x = y.z + f(g);"],
  ["constants", "f(1, 'a', [1, -2], { a: [true] });", "f(0x20, `b`, [3], { b: 2, c: null });"],
  ["comments and layout", "f(a, b);", "/** x */ f(\n  a, // y\n  b,\n)"],
  ["declarations of types", "f(a);", "interface A { m(): void } type B = 1; declare const c: B; f(a);"],
  [
    "annotations",
    "function f(a, b = 1) { return g(a.b.c, null); }",
    "function f(a: 1): void; function f<T>(a?: T, b: number = 1): T[] { return g<T>((a as X)!.b.c satisfies Y, null); }",
  ],
  ["braces and parentheses", "if (a) b(); else c = d * e;", "if (a) { b(); } else { c = (d * e); }"],
  ["the kind of variable or of equality", "var a = b == c;", "const a = b === c;"],
  ["an arrow for a function", "function f(a) { return a + 1; }", "const g = (b) => b + 1;"],
  [
    "a method for a function",
    "function f(a) { total += a; }",
    "class C { private f(a) { this.total += a; } }",
  ],
  ["a shorthand", "f({ a }); const { b } = c;", "f({ a: x }); const { b: y } = c;"],
  ["submodules", "const a = f(total);", 'import * as M from "./M"; export const a = M.f(M.state.total);'],
  ["logging", "f(a);", "console.log(`at ${a}`); f(a);"],
])("tokens do not show %s", (_, one, other) => {
  expect(textsOf(other)).toEqual(textsOf(one));
  expect(textsOf(one)).not.toEqual([]);
});

test.each([
  ["an operator", "a + b;", "a - b;"],
  ["a library's method", "a.map(f);", "a.filter(f);"],
  ["a function of Math", "Math.max(a);", "Math.min(a);"],
  ["where a branch ends", "if (a) { b(); c(); }", "if (a) b(); c();"],
  ["what a call is given", "f(g(a), b);", "f(g(a, b));"],
  ["code within a list", "x = [1, f(a)];", "x = [1, 2];"],
])("tokens show %s", (_, one, other) => {
  expect(textsOf(other)).not.toEqual(textsOf(one));
});

test("code that is broken anywhere still has tokens, each on one of its lines", () => {
  const source = readFileSync("submissions/sevens/T15/T15.ts", "utf8");
  const place = fc.nat(source.length);
  fc.assert(
    fc.property(place, fc.nat(40), fc.string({ unit: "grapheme-ascii" }), (from, length, junk) => {
      const file = parse("/T11.ts", source.slice(0, from) + junk + source.slice(from + length));
      const { modules, lines } = tokenise([{ name: "T11.ts", file }]);
      expect(lines.length).toBeGreaterThan(0);
      expect(Math.max(...lines)).toBeLessThan(modules[0].lines.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});
