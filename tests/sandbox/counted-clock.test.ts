import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { times } from "../../host/base/lists.js";
import { isReproducible } from "../../sandbox/clocks.js";
import { file } from "../support/files.js";
import { inserting, lineOf } from "../support/players.js";
import { check, play as playCommand } from "../support/pool.js";
import { counted, useWorker } from "../support/workers.js";
import { reusingWorker } from "../support/test-worker.js";

const { play, loggedOnLoad } = useWorker(reusingWorker);
const logged = (code: string, limits = {}) => loggedOnLoad(code, counted(limits));

describe("the time that a player sees", () => {
  const LEFT = "console.log(cardroom.timeLeft(), performance.now());";

  test("agrees everywhere", async () => {
    const code = `while (performance.now() < 7.5);
      const { moveMs, gameMs } = cardroom.timeLeft();
      console.log(Date.now() - Date.UTC(2000, 0), new Date().getMilliseconds(), moveMs.toFixed(2), gameMs.toFixed(2));`;
    expect(await logged(code, { moveMs: 10, gameMs: 100 })).toEqual(["7 7 2.50 92.50"]);
  });

  test("is new for each move, and lasts for the game", async () => {
    const source = inserting("play", "while (cardroom.timeLeft().moveMs > 0.1);");
    const { fault, log } = await play(source, counted({ moveMs: 2 }));
    expect([fault, log.slowestMoveMs, log.usedMs / 17]).toEqual([
      undefined,
      expect.closeTo(1.9, 1),
      expect.closeTo(1.9, 1),
    ]);
  });

  test("follows the virtual clock where the limits are on CPU time", async () => {
    const { log } = await play(inserting("load", `Date.now(); ${LEFT}`, inserting("start", LEFT)), {
      limits: { gameMs: 5000 },
    });
    expect(log.console).toEqual(["{ moveMs: 2998, gameMs: 4998 } 3", "{ moveMs: 2999, gameMs: 4996 } 5"]);
  });

  test("is the same without the sandbox", async () => {
    const path = file("T11.ts", inserting("play", LEFT));
    const options = { seed: "s", config: counted({ gameMs: 50 }) };
    const sandboxed = await playCommand([path, "house:greedy"], options);
    expect(await playCommand([path, "house:greedy"], { ...options, sandbox: false })).toEqual(sandboxed);
    expect(sandboxed.seats[0].usedMs).toBeGreaterThan(0);
  });
});

describe("once the time is spent", () => {
  test.each([
    ["a catch", "for (;;) try {\nfor (;;) {} // HERE\n} catch { console.log('back'); }"],
    [
      "a finally",
      "(() => { try {\nwhile (me)\ttotal++; // HERE\n} finally { console.log('back'); return; } })();",
    ],
    ["a promise's executor", "new Promise(() => {\nfor (;;); // HERE\n}).catch(() => console.log('back'));"],
    [
      "a promise job",
      "void Promise.resolve().then(() => {\ndo {} while (me); // HERE\n}).catch(() => console.log('back'));",
    ],
    ["promises without end", "void (async () => {\nfor (;;) await 0; // HERE\n})();"],
    ["a generator", "[...(function* () {\nfor (;;) yield; // HERE\n})()];"],
    [
      "default arguments",
      "function* g(n: number,\na: unknown = n && g(n - 1), b: unknown = n && g(n - 1), // HERE\n) {} g(60);",
    ],
    ["one huge call", "\nnew Array(1).fill.call({ length: 2 ** 40 } as any, 0); // HERE\n"],
  ])("%s does not bring the player back, and the fault has the line", async (_name, code) => {
    const source = inserting("play", `console.log("before"); ${code}`);
    const { fault, log } = await play(source, counted({ moveMs: 1 }));
    expect(fault).toMatchObject({
      kind: "limit",
      limit: "move",
      message: / 1 ms of counted time/,
      line: lineOf(source, "HERE"),
    });
    expect([fault.routine, log.console, log.slowestMoveMs]).toEqual([
      "PlayCard",
      ["before"],
      expect.closeTo(1, 6),
    ]);
  });

  test("for the game, the fault says so", async () => {
    const source = inserting("inform", "for (let i = 0; i < 1e5; i++);");
    const { fault, log } = await play(source, counted({ gameMs: 2 }));
    expect(fault).toMatchObject({ limit: "game", routine: "InformPlay", line: lineOf(source, "1e5") });
    expect(log.usedMs).toBeCloseTo(2, 6);
  });
});

describe("the depth of calls", () => {
  const LOCALS = times(200, (index) => `v${index}`);

  test("ends at the same call, however a function recurses and however often it has run", async () => {
    const ways = {
      plain: "function plain(): number { return 1 + (reached++, plain()); }",
      getter:
        "const holder = { get deeper(): number { reached++; return this.deeper + 1; } }, getter = () => holder.deeper;",
      callback: "function callback() { reached++; [1].forEach(() => callback()); }",
      sorting: "function sorting(): number { reached++; [1, 2].sort(sorting); return 0; }",
      replacing: 'function replacing(): string { reached++; return "a".replace(/a/g, replacing); }',
      delegating:
        "function* more(): any { reached++; yield* more(); } const delegating = () => more().next();",
      field: "class Nest { inner: unknown = (reached++, new Nest()); } const field = () => new Nest();",
      parameter: "function parameter(a: unknown = (reached++, parameter())) {}",
      stored:
        "const table: any = {}; table['a' + 1] = () => { reached++; table['a' + 1](); }; const stored = () => table['a' + 1]();",
      wide: `function wide() { const ${LOCALS.map((name) => `${name} = reached`).join()}; reached++; wide(); return [${LOCALS.join()}]; }`,
    };
    const lines = await logged(`let reached = 0; ${Object.values(ways).join("\n")}
      for (const way of [${Object.keys(ways).join()}]) {
        const depths = new Set();
        for (let round = 0; round < 6; round++) try { reached = 0; way(); } catch (error) { depths.add(error instanceof RangeError && reached); }
        console.log(way.name, ...depths);
      }`);
    expect(lines).toMatchInlineSnapshot(`
      [
        "plain 10498",
        "getter 10498",
        "callback 5249",
        "sorting 5249",
        "replacing 2100",
        "delegating 10497",
        "field 10497",
        "parameter 10498",
        "stored 10497",
        "wide 1167",
      ]
    `);
  });

  test("is no bar to many generators that wait", async () => {
    const code = `function* one() { yield 1; } async function later() { await 0; }
      for (let i = 0; i < 2e4; i++) { one().next(); void later(); } console.log("all");`;
    expect(await logged(code)).toEqual(["all"]);
  });

  test("is an exception that comes again on every machine, unlike the end of V8's stack", async () => {
    const source = inserting("play", "const down = (): number => 1 + down(); down();");
    const [onCounted, onCpu] = [(await play(source, counted())).fault, (await play(source)).fault];
    for (const fault of [onCounted, onCpu])
      expect(fault).toMatchObject({ kind: "exception", message: /RangeError/, line: lineOf(source, "down") });
    expect([isReproducible(onCounted, "counted"), isReproducible(onCpu, "cpu")]).toEqual([true, false]);
  });
});

describe("what cannot be counted", () => {
  test("meets the backstop: the end of V8's own stack, even if it is caught", async () => {
    const code = "const nest: any[] = []; nest.push(nest); try { nest.flat(Infinity); } catch {}";
    const source = inserting("play", code);
    const { fault } = await play(source, counted({ moveMs: 1 }));
    expect(fault).toMatchObject({ kind: "limit", limit: "backstop", routine: "PlayCard" });
    expect(isReproducible(fault, "counted")).toBe(false);
  });

  test("is refused, if it is code from text", async () => {
    const makers =
      "G.eval, G.Function, ...[() => {}, function* () {}, async () => {}, async function* () {}].map((f) => f.constructor)";
    const lines = await logged(
      `for (const make of [${makers}]) try { make("1"); } catch (error) { console.log(error); }`,
    );
    expect(lines).toEqual(Array(6).fill(/^EvalError: \w+ makes code from text/));
  });
});

test("a search that watches the virtual clock is warned of it, and told why it failed", async () => {
  const source = inserting(
    "play",
    "const began = Date.now(); while (Date.now() - began < 100) for (let i = 0; i < 3e6; i++) total += i - i;",
  );
  const codes = async (config) =>
    (await check(file("T11.ts", source), { config })).diagnostics.map(({ code }) => code);
  expect([await codes({}), await codes(counted())]).toEqual([["virtual-clock"], []]);
  expect((await play(source, { limits: { moveMs: 20 } })).fault).toMatchObject({
    limit: "move",
    message: /1 ms with each reading/,
  });
});

test("the search in the students' guide stops in time, and uses most of it", async () => {
  const [, example] = readFileSync("docs/writing-a-player.md", "utf8").match(
    /```ts\n(class OutOfTime[^`]*)```/,
  );
  const search =
    "function walk(depth: number, look: () => void): number { look(); let n = 1; for (let i = 0; depth > 0 && i < 3e4; i++) n += walk(depth - 1, look); return n; }";
  const source = inserting(
    "load",
    example + search,
    inserting("play", "bestInTime(0, hand.length + 1, walk);"),
  );
  const { fault, log } = await play(source, counted({ gameMs: 60 }));
  expect([fault, log.usedMs > 50]).toEqual([undefined, true]);
});
