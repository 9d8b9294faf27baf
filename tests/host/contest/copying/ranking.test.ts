import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rankWorks } from "../../../../host/contest/copying/ranking.js";
import { copyingReport } from "../../../../host/contest/copying/report.js";
import { parse } from "../../../../validator/compile/module-graph.js";
import { tokenise } from "../../../../validator/tokens/tokenise.js";
import { disguised, scattered, withJunk } from "../../../support/disguise.js";

const textOf = (path: string) => readFileSync(path, "utf8");
const STARTER = textOf("host/games/sevens/starter.ts");
const ORIGINAL = textOf("submissions/sevens/T15/T15.ts");
const LECTURE = textOf("tests/bench/players/M01.ts");

/** Code that shares no fingerprint with that for another number. */
function ownCode(number: number) {
  const operators = Array.from({ length: 60 }, (_, index) => "+-*/%&|^"[(number >> (3 * (index % 2))) & 7]);
  return `f(a ${operators.map((operator, index) => `${operator} ${index % 5 ? "b" : "g()"}`).join(" ")});`;
}

const worksOf = (sources: Record<string, string | string[]>) =>
  Object.entries(sources).map(([name, texts]) => ({
    name,
    code: tokenise(
      [texts].flat().map((text, index) => ({ name: `${index}.ts`, file: parse("/a.ts", text) })),
    ),
  }));

const rank = (teams, { base = {}, outside = {}, roster = [] } = {}, signal?: AbortSignal) =>
  rankWorks(
    { teams: worksOf(teams), base: worksOf({ STARTER, ...base }), outside: worksOf(outside), notes: [] },
    roster,
    signal,
  );

const figures = (pairs) => pairs.map(({ left, right, similarity }) => [left.name, right.name, similarity]);

/** Each has the starter and code of its own, and the first few have `shared` too. */
const classWith = (size: number, sharers: number, shared: string) =>
  Object.fromEntries(
    Array.from({ length: size }, (_, index) => [
      `T${index}`,
      [STARTER, ownCode(index), index < sharers ? shared : ""],
    ]),
  );

test("no disguise lowers a copy's figure, and neither does padding", async () => {
  const copy = Object.values(scattered(disguised(ORIGINAL) + LECTURE + ownCode(1), "T30"));
  expect(figures((await rank({ T15: ORIGINAL, T30: copy })).pairs)).toEqual([["T15", "T30", 1]]);
});

test("useless statements lower it, but do not hide it", async () => {
  const [{ similarity }] = (await rank({ T15: ORIGINAL, T30: withJunk(disguised(ORIGINAL), 3) })).pairs;
  expect(similarity).toBeGreaterThan(0.7);
  expect(similarity).toBeLessThan(1);
});

test("the starter does not count, however it is disguised, and a note names those with nothing else", async () => {
  const { pairs, notes } = await rank({ T11: STARTER, T12: disguised(STARTER), T15: ORIGINAL });
  expect([pairs, notes]).toEqual([[], [expect.stringMatching(/^Too little code .*: T11 and T12\.$/)]]);
});

test("base code does not count", async () => {
  const teams = classWith(2, 2, LECTURE);
  expect((await rank(teams)).pairs).toHaveLength(1);
  expect((await rank(teams, { base: { LECTURE } })).pairs).toEqual([]);
});

test.each([
  [2, 2, "a ring"],
  [3, 3, "a ring"],
  [3, 5, "a ring"],
  [4, 5, "common"],
  [4, 8, "a ring"],
  [5, 8, "common"],
])("code that %i of %i teams have is %s", async (sharers, size, kind) => {
  const { pairs } = await rank(classWith(size, sharers, LECTURE));
  expect(pairs).toHaveLength(kind === "common" ? 0 : (sharers * (sharers - 1)) / 2);
});

test("a note says so if most of the class has a public player's code", async () => {
  const { outside, notes } = await rank(classWith(5, 4, ORIGINAL), { outside: { "house:strong": ORIGINAL } });
  expect([outside, notes]).toEqual([
    [],
    [expect.stringContaining("Most of the class has 100% of house:strong")],
  ]);
});

test("a league's pairs with its own teams are set apart, and its code makes nothing common", async () => {
  const roster = [
    { team: "T11", league: "L01" },
    { team: "T12", league: "L02" },
  ];
  const ranking = await rank({ L01: ORIGINAL, l02: ORIGINAL, T11: ORIGINAL, T12: ORIGINAL }, { roster });
  const names = (pairs) => figures(pairs).map(([left, right]) => `${left} ${right}`);
  expect(names(ranking.leaguePairs)).toEqual(["L01 T11", "l02 T12"]);
  expect(names(ranking.pairs)).toEqual(["L01 l02", "L01 T12", "l02 T11", "T11 T12"]);
});

test("code that one team has many times is matched once, and unrelated tables not at all", async () => {
  const table = (step: number) => `const t = [${Array.from({ length: 500 }, (_, index) => step * index)}];`;
  const { pairs } = await rank({
    T11: [ownCode(1), ownCode(2), table(1)],
    T12: [ownCode(1).repeat(50), table(2)],
  });
  expect(figures(pairs)).toEqual([["T11", "T12", 0.5]]);
});

test("the report marks the lines of a match in both works, across modules, and those that do not count", async () => {
  const [shared, own] = [ownCode(1), ownCode(2)];
  const ranking = await rank(
    { T11: `// one\n${own}\n${shared}`, T12: [`${ownCode(3)}\n`, shared.replace(" b", "\n b")] },
    { base: { own } },
  );
  const { pairs, works } = await copyingReport(ranking, "Sevens", new Map([["t11", "The Elevens"]]));
  expect(pairs.shown).toEqual([
    { left: 0, right: 1, similarity: 1, matches: [{ left: [2], right: [2, 3] }] },
  ]);
  expect(works).toMatchObject([
    { title: "The Elevens", ignoredLines: [1] },
    { title: "T12", ignoredLines: [] },
  ]);
});

test("it can be stopped", async () => {
  await expect(rank({ T11: ORIGINAL }, {}, AbortSignal.abort(new Error("Enough")))).rejects.toThrow("Enough");
});
