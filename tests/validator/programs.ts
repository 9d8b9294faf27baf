// Random programs that use all the syntax that a player may, and log what they compute. Each one ends.
import fc from "fast-check";

/** E is an expression, S a statement, and Y an expression that may yield. */
const EXPRESSIONS = [
  "(E + E)",
  "(E * E % 7)",
  "(E ? E : E)",
  "(E && E)",
  "(E ?? E)",
  "(total += E)",
  "note(E)",
  "`${E}-${E}`.length",
  "tag`a${E}b`",
  "((x) => E)(E)",
  "((x, y = note(E), { z = E, ...others } = { w: 1 }) => x + y + z + others.w)(E)",
  "(function self(n) { return n > 0 ? self(n - 1) + E : arguments.length; })(2)",
  "(() => { S return E; })()",
  "(() => ({ a: E }))().a",
  "[E, ...[E, E]].reduce((a, b) => a + b)",
  "[E, E].map(Number).filter(Boolean).length",
  "Math.max(...new Set([E, E]), ...[E])",
  "({ ...{ a: E }, get b() { return E; } }).b",
  "({ valueOf() { return E; } }) + 1",
  "new Box(E).twice",
  "new Crate(E, E).sum()",
  "new (class { field = E; made = new Box(E); static fixed = E; static { S } })().field",
  "new ({ ...{ Box } }).Box(E).twice",
  "new Pile(E, E).length",
  "Box.of?.(E)?.missing?.(E) ?? 3",
  "(([first, ...rest]) => first + rest.length)([E, E, E])",
  "([total, ...spare] = [E, E]).length",
  "[...(function* () { S yield Y; yield* [E]; yield; return Y; })()].length",
  "sendTo((function* () { try { note(Y); yield* (function* () { try { note(Y); } finally { S } })(); } catch (e) { note(e); } })())",
  "[3, E, 1].sort((a, b) => a - b).indexOf(3)",
  "JSON.parse(JSON.stringify({ n: E })).n",
  "(() => { const named = () => E; return named.name.length + new Box(1).constructor.name.length; })()",
];

const STATEMENTS = [
  "note(E);",
  "if (E) { S }",
  "if (E) note(E); else if (E) note(E); else { S S }",
  "for (let i = 0; i < 2; i++) { S }",
  "for (var j = 0, [k, ...ks] = [1, 2]; j < 2; j++) note(j + k + ks.length + E);",
  "for (const [a, ...b] of [[E, 1], [2]]) { note(a + b.length); S }",
  "for (var key in { a: 1, b: 2 }) note(key);",
  "{ let n = 2; while (n--) note(E); }",
  "{ let n = 2; do note(E); while (n--); }",
  "{ let n = 2; while (n-- > 0); }",
  "(() => { outer: for (const a of [1, 2]) { for (const b of [1, 2]) { if (E) continue outer; if (E) break outer; S } } })();",
  "(() => { block: { S if (E) break block; S S } })();",
  "switch (E % 3) { case 0: S case 1: { S break; } case 2: default: S }",
  "try { S if (E) throw E; S } catch (error) { note(error); S }",
  "try { S throw { code: E }; } catch ({ code }) { note(code); } finally { S }",
  "note((() => { try { return E; } finally { S } })());",
  "note((() => { for (;;) try { throw 1; } catch { return E; } })());",
  "{ const { a, ...others } = { a: E, b: E }; note(a + others.b); }",
  "{ note(early()); function early() { return E; } }",
  "void (async () => { S note(await E); S })();",
  "void (async () => { for await (const v of (async function* () { yield E; yield* [await E]; })()) note(v); })();",
  "void (async () => { try { await Promise.reject(E); } catch (error) { note(error); } })();",
];

const PRELUDE = `
let total = 0, spare;
const BASE = 2 + 3, x = 1;
note(typeof late);
var late = 4;
function note(value) { console.log(value, total); return typeof value === "number" ? value : BASE; }
const tag = (strings, value) => strings.length + value;
class Box { #held; constructor(held) { this.#held = held; } get twice() { return 2 * this.#held; } static of(n) { return new Box(n); } }
class Crate extends Box { extra = late; constructor(a, b) { super(a); this.b = b; } sum() { return super.twice + this.b + this.extra; } }
class Pile extends Array { constructor(...items) { super(...items); } }
function sendTo(generator) { generator.next(); generator.next(5); generator.next(6); try { return Number(generator.throw(7).done); } catch (error) { return error; } }
`;

const HOLE = /\b[ESY]\b/;

function filled(template: string, depth: number): fc.Arbitrary<string> {
  const holes = template.match(new RegExp(HOLE, "g")) ?? [];
  return fc
    .tuple(...holes.map((hole) => codeFor(hole, depth - 1)))
    .map((parts) => template.split(HOLE).reduce((code, text, index) => code + parts[index - 1] + text));
}

function codeFor(hole: string, depth: number): fc.Arbitrary<string> {
  if (hole === "Y") return codeFor("E", depth).map((code) => `(yield ${code})`);
  if (depth <= 0)
    return hole === "S"
      ? fc.constant("note(++total);")
      : fc.constantFrom("0", "1", "2", "x", "total", "BASE");
  const templates = hole === "S" ? STATEMENTS : EXPRESSIONS;
  return fc
    .nat(templates.length - 1)
    .chain((index) => filled(templates[index], depth).map((code) => (hole === "S" ? code : `(${code})`)));
}

export const programs = fc
  .noBias(filled("try { S S } catch (error) { note(error); } S note(total);", 4))
  .map((code) => PRELUDE + code);
