import { describe, expect, test } from "vitest";
import { times } from "../../host/base/lists.js";
import { conditionsOf, parseSettings } from "../../host/contest/settings/settings.js";
import { GAMES } from "../support/built-in.js";
import { housePlayer } from "../../host/players/house.js";
import { playOne } from "../../host/runner/play-one.js";
import { scriptFor } from "../../sandbox/clocks.js";
import { counted, useWorker } from "../support/workers.js";

const { worker, loggedOnLoad } = useWorker();
const logged = (code: string) => loggedOnLoad(code, counted());

/** The steps of each piece of work, by its code. */
async function stepsOf(works: string[], size: number) {
  const lines = await logged(`
    const size = ${size}, list = Array.from({ length: size }, (_, i) => i), text = "a".repeat(size), typed = new Int32Array(size);
    const set = new Set(list), record: any = { ...list }, json = JSON.stringify(list);
    const timed = (work: () => unknown) => { const began = performance.now(); work(); console.log(Math.round(1e6 * (performance.now() - began))); };
    ${works.map((work) => `timed(() => { ${work}; });`).join("\n")}`);
  return Object.fromEntries(works.map((work, index) => [work, Number(lines[index])]));
}

const GROWING = [
  "for (const item of list);",
  "for (const key in record);",
  "list.indexOf(-1)",
  'G.Array.prototype["index" + "Of"].call(list, -1)',
  "list.includes(-1)",
  "list.slice()",
  "list.concat([])",
  "list.slice().fill(0)",
  "list.slice().sort()",
  "list.toSorted()",
  "list.toReversed()",
  "list.toSpliced(0, 1)",
  "list.with(0, 1)",
  "list.findLast((item) => item < 0)",
  "list.findLastIndex(Number.isNaN)",
  "typed.toSorted()",
  "typed.toReversed()",
  "typed.with(0, 1)",
  "list.join()",
  "list.flat()",
  "list.map(Number)",
  "list.forEach(Math.abs)",
  "list.some((item) => item < 0)",
  "[...list]",
  "[...set]",
  "Math.max(...list)",
  "Math.max.apply(null, list)",
  "const [first, ...rest] = list",
  "let rest; [, ...rest] = list",
  "const { 0: first, ...rest } = record",
  "({ ...record })",
  "new Set(list)",
  "const Alias = Set; new Alias(list)",
  "new (class extends Set { constructor() { super(list); } })()",
  "new Array(size)",
  "new Float64Array(size)",
  "typed.fill(1)",
  "typed.set(typed)",
  "Array.from(set)",
  "const { keys } = Object; keys(record)",
  "Object.entries(record)",
  "Object.assign({}, record)",
  'text.split("")',
  'text.indexOf("b")',
  "text.toUpperCase()",
  "JSON.stringify(list)",
  "JSON.parse(json)",
  "structuredClone(list)",
  "[...(function* () { yield* list; })()]",
];
const CONSTANT = [
  "list.at(-1)",
  "list.indexOf(3)",
  "set.has(5)",
  "list.some((item) => item === 3)",
  "typed.fill(1, 0, 8)",
  "list.slice(0, 8)",
];

describe("prices", () => {
  test("follow the size of what is walked or built, and are the same on every Node version", async () => {
    const [small, large] = [
      await stepsOf([...GROWING, ...CONSTANT], 100),
      await stepsOf([...GROWING, ...CONSTANT], 10_000),
    ];
    expect(GROWING.filter((work) => !(large[work] > small[work] + 1000))).toEqual([]);
    expect(CONSTANT.filter((work) => large[work] !== small[work])).toEqual([]);
    await expect(`${JSON.stringify(large, null, 2)}\n`).toMatchFileSnapshot("golden/steps.json");
  });

  test("give each house player its golden time", async () => {
    const used = {};
    for (const game of GAMES) {
      const settings = parseSettings(game, counted());
      const names = game.housePlayers.filter((name) => name !== "starter");
      const players = times(Math.max(...settings.tableSizes), (seat) =>
        seat < names.length ? housePlayer(game, `house:${names[seat]}`) : null,
      );
      const { logs } = await playOne(worker, conditionsOf(game, settings), { seed: "golden", players });
      names.forEach((name, seat) => (used[`${game.name} ${name}`] = Math.round(1e6 * logs[seat].usedMs)));
    }
    await expect(`${JSON.stringify(used, null, 2)}\n`).toMatchFileSnapshot("golden/house-steps.json");
  });

  test("cannot be made negative", async () => {
    const code = `const began = performance.now();
      for (const length of [-1e9, NaN, "9"]) { [].reverse.call({ length }); new Int8Array(9).fill(0, 8, -9); }
      console.log(performance.now() - began > 0, performance.now() - began < 0.01);`;
    expect(await logged(code)).toEqual(["true true"]);
  });

  test("of a later version are refused by name", () => {
    const bundle = { code: "", sourceMap: "", counted: { code: "", sourceMap: "", prices: 2 } };
    expect(() => scriptFor(bundle, "counted")).toThrow(/version 2 of the prices.*newer release/);
  });
});
