import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runSimilar } from "../../../host/api/similar.js";
import { showSimilar } from "../../../host/cli/views/similar.js";
import { builtInGame } from "../../../host/games/registry.js";
import { sourcesOf } from "../../../sandbox/source-position.js";
import { disguised, renamed, scattered } from "../../support/disguise.js";
import { classOf, file, folder, zip } from "../../support/files.js";
import { HIGHEST, LOWEST, ownGame } from "../../support/own-game.js";
import { similar, testJob } from "../../support/pool.js";

const textOf = (path: string) => readFileSync(path, "utf8");
const SAMPLE = textOf("submissions/sevens/T15/T15.ts");
const OWN = textOf("tests/bench/players/M01.ts");

const full = (pairs) =>
  pairs
    .filter(({ similarity }) => similarity === 1)
    .map(({ teams, team, source }) => teams ?? [team, source]);

test("a copy is found in any form that a team hands in, whether it compiles or not", async () => {
  const copy = disguised(OWN);
  const forms = {
    "T30.zip": zip(scattered(copy, "T30")),
    "T31/T31.ts": `import "fs";\n${copy}\nexport function (( {`,
    "T32/my player.ts": copy,
  };
  for (const [path, content] of Object.entries(forms)) {
    const { pairs } = await similar(folder({ "T11.ts": OWN, [path]: content }));
    expect(full(pairs)).toEqual([["T11", path.slice(0, 3)]]);
  }
});

test("a file that is no part of the player is compared only if an import leads nowhere", async () => {
  const pairsWith = async (main: string) =>
    (await similar(folder({ "T11/T11.ts": OWN, "T12/T12.ts": main, "T12/old.ts": OWN }))).pairs;
  expect(await pairsWith(SAMPLE)).toEqual([]);
  expect(full(await pairsWith('export * from "./T12Old";'))).toEqual([["T11", "T12"]]);
});

test("each team is compared with the samples, the house players and earlier years", async () => {
  const strong = Object.values(sourcesOf(builtInGame("sevens").package.house.strong)).join("\n");
  const earlier = file("2025.zip", zip({ "T11/T11.ts": OWN, "T12/T12.ts": "" }));
  const teams = classOf({ T21: disguised(SAMPLE), T22: renamed(strong), T23: disguised(OWN) });
  const { outside } = await similar(teams, { earlier });
  expect(full(outside)).toEqual(
    expect.arrayContaining([
      ["T21", "sample T15"],
      ["T22", "house:strong"],
      ["T23", `T11 in ${earlier}`],
    ]),
  );
});

test("base code need be no player, and a roster sets leagues apart", async () => {
  const teams = classOf({ L01: OWN + SAMPLE, T11: SAMPLE, T12: OWN });
  const roster = file("roster.csv", "name,team,league\nAda,T11,L01\nBo,T12,L02");
  const result = await similar(teams, { roster });
  expect([full(result.pairs), full(result.leaguePairs)]).toEqual([[["L01", "T12"]], [["L01", "T11"]]]);
  expect(showSimilar(result, undefined)).toMatch(/Leagues and their own teams\n.*\n +100% +\d+ +L01 +T11\n/);
  const base = folder({ "week 3/tree search.ts": OWN, "notes.ts": "" });
  expect((await similar(teams, { roster, base })).pairs).toEqual([]);
});

test("of a course site's download, a student's newest upload is compared, and not with their older one", async () => {
  const { teams } = await similar(
    folder({
      "1-2 - Ada Byron - Oct 1, 2026 900 AM/T11.ts": OWN,
      "1-2 - Ada Byron - Oct 2, 2026 900 AM/T11.ts": `${OWN}\n`,
      "3-2 - Bo Diddley - Oct 2, 2026 900 AM/T12.ts": SAMPLE,
    }),
  );
  expect(teams).toEqual(["T11", "T12"]);
});

test("two submissions of one team go by their paths", async () => {
  const paths = [file("T11.ts", OWN), file("T11.ts", OWN)];
  expect(full((await similar(paths)).pairs)).toEqual([paths]);
});

test("a submission that cannot be read is named, and a path with no code at all is refused", async () => {
  const teams = folder({ "T11.ts": OWN, "T12.zip": "PK, but no more", "T13/report.pdf": "" });
  expect((await similar(teams)).notes).toEqual([
    expect.stringMatching(/^T12.zip is left out. T12.zip is a damaged/),
    "T13 is left out. It has no .ts file.",
  ]);
  const empty = folder();
  await expect(similar(empty)).rejects.toThrow(`${empty} cannot be used. It has no .ts file.`);
  await expect(similar(teams, { base: empty })).rejects.toThrow(`The base code ${empty} cannot be used.`);
  await expect(similar(teams, { earlier: "nowhere" })).rejects.toThrow("There is no file or folder nowhere.");
});

test("a course's own game has its own starter and house players", async () => {
  const starter = `${HIGHEST}\nconst total = (a: number[]) => a.map((b) => b * b + 1).reduce((b, c) => b + Math.abs(c - b), 0);`;
  const house = `${LOWEST}\nconst next = (a: number[], b: number) => (a.length > b ? a.slice(b).concat(a.slice(0, b)) : [b, b + 1]);`;
  const game = await ownGame({ "starter.ts": starter, "house/clever.ts": house });
  const teams = classOf({ T11: starter, T12: starter, T13: house });
  const { pairs, outside } = await runSimilar(await testJob({}, game), [teams], {});
  expect([pairs, outside]).toMatchObject([[], [{ team: "T13", source: "house:clever" }]]);
});
