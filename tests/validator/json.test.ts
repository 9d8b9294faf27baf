import { join } from "node:path";
import { expect, test } from "vitest";
import { collect } from "../../host/base/in-order.js";
import { formOf } from "../../host/cli/upload-client.js";
import { playerOf } from "../../host/players/player.js";
import { sourcesOf } from "../../sandbox/source-position.js";
import { MAX_SOURCE_BYTES } from "../../validator/limits.js";
import { folder, zip } from "../support/files.js";
import { CORRECT, inserting, validated } from "../support/players.js";
import { conditionsOf, counted, useWorker } from "../support/workers.js";

const { worker } = useWorker();

const MAIN = `import weights from "./T11Weights.json";\nconsole.log(weights.list.toSorted());\n${CORRECT}`;
const JSON_TEXT = '{\n  "list": [3, 1, 2],\n  "name": "é"\n}\n';
const withJson = (json: string | Buffer, main = MAIN) =>
  folder({ "T11.ts": main, "T11Weights.json": json }, "T11");

test("JSON is read as Node reads it, is shared between modules, and is new in each game", async () => {
  const files = {
    "T11.ts": `import weights from "./T11Weights.json" with { type: "json" }; import { size } from "./T11Size";
      ${inserting("start", "weights.list.push(0); console.log(size(), Object.keys(weights).join(), weights.zero, weights.list.findLast((n) => n > 1));")}`,
    "T11Size.ts": 'import same from "./T11Weights.json"; export const size = () => same.list.length;',
    "T11Weights.json": '{ "list": [3, 2, 1], "__proto__": { "a": 1 }, "zero": -0 }',
  };
  const { accepted, diagnostics } = await validated(folder(files, "T11"));
  expect([diagnostics, sourcesOf(accepted.bundle)]).toEqual([[], files]);
  const player = playerOf("T11", accepted.bundle, accepted.sourceHash);
  const fixtures = ["a", "b", "c"].map((seed) => ({ seed, players: [player, null] }));
  for (const conditions of [conditionsOf(), conditionsOf(counted())]) {
    const games = await collect(worker.play(conditions, fixtures));
    expect(games.flatMap(({ logs }) => logs[0].console)).toEqual(Array(3).fill("4 list,__proto__,zero -0 2"));
  }
});

test("an object's members can be imported by name, as TypeScript allows", async () => {
  const main = inserting(
    "load",
    'import { list } from "./T11Weights.json"; import * as all from "./T11Weights.json"; console.log(list, all.name);',
  );
  const { accepted } = await validated(withJson(JSON_TEXT, main));
  const players = [playerOf("T11", accepted.bundle, accepted.sourceHash), null];
  const [{ logs }] = await collect(worker.play(conditionsOf(), [{ seed: "a", players }]));
  expect(logs[0].console).toEqual(["[ 3, 1, 2 ] é"]);
});

test("it is one source, however it was saved and handed in, and other numbers are another", async () => {
  const utf16 = Buffer.from(`\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}`, "utf16le");
  const zipped = folder({ "T11.zip": zip({ "a/T11.ts": MAIN, "a/T11Weights.json": `\ufeff${JSON_TEXT}` }) });
  const hashes = [];
  for (const path of [
    join(withJson(utf16), "T11.ts"),
    join(zipped, "T11.zip"),
    withJson(JSON_TEXT.replace("3", "4")),
  ])
    hashes.push((await validated(path)).accepted.sourceHash);
  expect(hashes[1]).toBe(hashes[0]);
  expect(hashes[2]).not.toBe(hashes[0]);
});

test("bad JSON gets one error, at its place", async () => {
  const cases: [json: string, line: number, column: number, words: RegExp][] = [
    ['{\n"a": 1 // best\n}', 2, 8, /comments/],
    ["[1,\n2,\n]", 2, 2, /trailing commas/],
    ['{\n"é€": NaN}', 2, 7, /finite numbers/],
    ["{'a': True}", 1, 2, /json\.dump/],
    ["[1,\n2,\n", 2, 3, /cut short/],
    ["", 1, 1, /empty/],
    ["[1,\n\u00a02]", 2, 1, /a space/],
  ];
  const main = cases
    .map((_, n) => `import w${n} from "./T11W${n}.json"; w${n}.list.map((x) => x);\n`)
    .join("");
  const files = Object.fromEntries(cases.map(([json], n) => [`T11W${n}.json`, json]));
  const { diagnostics } = await validated(folder({ "T11.ts": main + CORRECT, ...files }, "T11"));
  expect(diagnostics.map((d) => [d.file, d.line, d.column, `${d.message} ${d.advice}`])).toEqual(
    cases.map(([, line, column, words], n) => [`T11W${n}.json`, line, column, expect.stringMatching(words)]),
  );
});

test("its types are known, and it is imported whole and by the team's name", async () => {
  const main = `import rows from "./T11Rows.json"; const n: number = rows[0].worth;
    import * as list from "./T11Rows.json"; list.length;
    import text from "./T11Rows.json" with { type: "text" };
    import secret from "./course.json";
    import { a } from "./T11Object.json";\n${CORRECT}`;
  const files = { "T11Rows.json": '[{"worth":1},{"worth":2},{"worth":"x"}]', "T11Object.json": '{"a":1}' };
  const { diagnostics } = await validated(
    folder({ "T11.ts": main, "course.json": "{ SECRET", ...files }, "T11"),
  );
  expect(diagnostics.map(({ line, severity, code }) => `${line} ${severity} ${code}`)).toEqual([
    "2 error forbidden-import",
    "3 error forbidden-import",
    "4 error module-name",
    "1 error type",
    "5 warning forbidden-import",
  ]);
  expect(JSON.stringify(diagnostics)).not.toContain("SECRET");
});

test("it counts towards the limit of size", async () => {
  expect((await validated(withJson(" ".repeat(MAX_SOURCE_BYTES)))).diagnostics).toMatchObject([
    { code: "too-large", message: /T11Weights\.json/, advice: /without indentation/ },
  ]);
});

test("submit sends the JSON that a module imports, and no other", async () => {
  const root = folder({ "T11.ts": MAIN, "t11weights.json": "1", "T11Log.json": "1", "course.json": "1" });
  for (const path of [root, join(root, "T11.ts")])
    expect((await formOf(path, "T11")).getAll("files").map(({ name }: File) => name)).toEqual([
      "T11.ts",
      "t11weights.json",
    ]);
});
