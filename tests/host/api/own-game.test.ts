// The commands of a game's author, and a run of a game from a folder.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGameTypes } from "../../../host/api/game-types.js";
import { runNewGame } from "../../../host/api/new-game.js";
import { runPlay } from "../../../host/api/play.js";
import { runReplay } from "../../../host/api/replay.js";
import { runGameTest } from "../../../host/api/test-game.js";
import { runTournament } from "../../../host/api/tournament.js";
import { showGameTest } from "../../../host/cli/views/test-game.js";
import { verifyRun } from "../../../host/contest/verification/verify.js";
import { runCompare } from "../../../host/api/compare.js";
import { runCommand } from "../../support/commands.js";
import { classOf, contentsOf, file, newPath } from "../../support/files.js";
import {
  gameFolder,
  HIGHEST,
  LOWEST,
  ownGame,
  packagedGame,
  rulesWith,
  showing,
} from "../../support/own-game.js";
import { regrade, testJob } from "../../support/pool.js";

const tested = (folder: string) => runGameTest(folder, (game) => testJob({}, game));

test("a new game passes its test as it is, and an editor knows its types", async () => {
  const { dir, files } = runNewGame("crazy-eights", newPath());
  expect(files).toEqual(expect.arrayContaining(["CrazyEightsParam.ts", "house/matching.ts", "game.test.ts"]));
  const result = await tested(dir);
  expect(result).toMatchObject({
    game: "crazy-eights",
    passed: true,
    house: [{ team: "house:matching" }, {}, {}],
  });
  expect(showGameTest(dir, result)).toMatch(/examples in .*2 games.*Score by seat.*crazy-eights passes/s);

  rmSync(join(dir, ".cardroom"), { recursive: true });
  runGameTypes(dir);
  writeFileSync(join(dir, "wrong.ts"), 'import { Random } from "cardroom/game";\nnew Random(1).below("6");');
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc], { cwd: dir, encoding: "utf8" }).stdout).toMatch(
    /^wrong\.ts\(2,21\): .*'string' is not assignable.*\n$/,
  );
});

test("new-game overwrites nothing, and takes no name that cannot be a game's", () => {
  const dir = gameFolder();
  const before = contentsOf(dir);
  expect(() => runNewGame("mine", dir)).toThrow(/game\.ts/);
  expect(contentsOf(dir)).toEqual(before);
  expect(() => runNewGame("../mine")).toThrow(/letters, digits and hyphens/);
  expect(() => runNewGame("sevens")).toThrow(/built-in/);
});

test("a game that throws is the host's failure, with its line and seed", async () => {
  const game = await packagedGame({ "game.ts": rulesWith({ play: 'throw new Error("oops");' }) });
  expect(
    await runCommand(["play", "house:starter", "house:random", "--game", game, "--seed", "x"]),
  ).toMatchObject({
    status: 3,
    stderr: /game\.ts:15, with the seed "x": The game throws Error: oops\nNo team is at fault/,
  });
});

test("a folder that cannot be built gets its diagnostics", async () => {
  const dir = gameFolder({ "starter.ts": undefined });
  expect(showGameTest(dir, await tested(dir))).toMatch(/has no starter\.ts.*does not pass/s);
  await expect(tested(join(dir, "game.ts"))).rejects.toThrow(/is a file/);
  await expect(tested("severns")).rejects.toThrow(/There is: sevens/);
});

test.each(["cpu", "counted"])("on the %s clock, a run needs nothing but its folder", async (clock) => {
  const out = newPath();
  const job = await testJob({ config: { limits: { clock }, house: ["house:random"] } }, await ownGame());
  const teams = classOf({ T11: LOWEST, T12: HIGHEST, T13: showing("1") });
  expect(await runTournament(job, [teams], { out, deals: 20, seed: "s" })).toMatchObject({
    standings: [{ team: "T12" }, { team: "house:random" }, { team: "T11" }],
    excluded: [{ team: "T13", stage: "qualification" }],
  });
  expect((await runReplay(out, "1")).record.lines[0]).toEqual({ remark: "Seat 1 is told Start(seat: 1)." });
  expect(await regrade(out, file("T13.ts", HIGHEST), { reason: "Mended" })).toMatchObject({ team: "T13" });
  expect(await verifyRun(await testJob(), out, 5)).toMatchObject({ verified: true });
});

test.each([
  [
    "is given no illegal answer",
    "calls.flatMap(({ result }) => result?.toFixed() ?? []).join()",
    ["Cards", /^700\d,700\d$/],
  ],
  [
    "gives way to the default if it throws",
    "calls.no.such",
    ["Note", /own hand record fails, at game\.ts:7/],
  ],
])("a game's own hand record %s", async (_name, text, fact) => {
  const parts = `handRecord: (_, calls) => ({ opening: [["Cards", ${text}]], columns: [], lines: [] }),`;
  const job = await testJob({}, await ownGame({ "game.ts": rulesWith({ parts }) }));
  const { record } = await runPlay(job, [file("T11.ts", showing("[] as never")), "house:random"], {});
  expect([record.opening, record.lines]).toEqual([[fact], expect.arrayContaining([{ faultOf: 1 }])]);
});

test("compare tells two of its players apart", async () => {
  const job = await testJob({}, await ownGame());
  expect(await runCompare(job, [file("T11.ts", HIGHEST), "house:starter"], { seed: "s" })).toMatchObject({
    verdict: "better",
  });
});
