import { cpSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runGrades } from "../../../../host/api/grades.js";
import { runRegrade, undoRegrade } from "../../../../host/api/regrade.js";
import { runReplay } from "../../../../host/api/replay.js";
import { collect } from "../../../../host/base/in-order.js";
import { lockFolder } from "../../../../host/base/lock.js";
import { showRegrade } from "../../../../host/cli/views/regrade.js";
import { writeGradebook } from "../../../../host/contest/grading/gradebooks.js";
import { RegradeFolder } from "../../../../host/contest/regrade/regrade-folder.js";
import { RunFolder } from "../../../../host/contest/tournament/run/run-folder.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { classOf, contentsOf, copyOf, editJson, file, newPath } from "../../../support/files.js";
import { FAILS_AT_FULL_TABLES, CORRECT, faultingIn, preferring } from "../../../support/players.js";
import { briefTournament, regrade, testJob, testPool } from "../../../support/pool.js";

const WEAK = preferring("-prize(total + value)");
const roster = file("roster.csv", "name,team\nA,T11\nB,T12\nC,T13\nD,T21");
const mended = file("t13.ts", CORRECT);
const [plain, regraded] = [newPath(), newPath()];
let result: Awaited<ReturnType<typeof regrade>>;

beforeAll(async () => {
  const teams = classOf({ T11: CORRECT, T12: preferring("Math.random()"), T13: WEAK });
  const config = { tableSizes: [2, 3], limits: { clock: "counted" } };
  await briefTournament(teams, { seed: "s", deals: 20, skipQualification: true, config, out: plain });
  cpSync(plain, regraded, { recursive: true });
  result = await regrade(regraded, mended, { seed: "r", reason: "An appeal" });
});

async function gradesIn(run: string) {
  const { grades } = await runGrades(run, { roster });
  return Object.fromEntries(grades.map(({ team }) => [team.team, team]));
}
const regradeIn = async (run: string) => RegradeFolder.open(await RunFolder.open(run), 1);

test("a regrade changes one team's grade, and no file of the tournament", async () => {
  const [before, after] = [await gradesIn(plain), await gradesIn(regraded)];
  expect(result).toMatchObject({
    team: "T13",
    counted: true,
    games: 50,
    number: 1,
    before: { score: before.T13.standing.score },
  });
  expect(after).toEqual({
    ...before,
    T13: expect.objectContaining({
      status: "regraded",
      reason: "An appeal",
      standing: expect.objectContaining({ score: result.score }),
    }),
  });
  expect(after.T13.grade).toBeGreaterThan(before.T13.grade + 20);
  expect(contentsOf(regraded)).toMatchObject(contentsOf(plain));
  expect(showRegrade(result)).toMatch(/T13 scores 0\.\d+ .*\nIts score so far was 0\..*\nThat is regrade 1/);
});

test("a league's regrade shows in its students' rows, and its interval is counted once", async () => {
  const book = await runGrades(regraded, {
    roster: file("leagues.csv", "name,team,league\nA,T11,T13\nB,T11,T13\nC,T11,"),
    config: file("weighted.json", '{ "grades": { "leagueWeight": 0.5, "curve": [[0, 0], [1, 100]] } }'),
  });
  expect(writeGradebook("csv", book).match(/\w+$/gm)).toEqual(["status", "regraded", "regraded", "ranked"]);
  expect(book.warnings).toContainEqual(/^For 1 team, the 95% interval/);
});

test("it meets the field less its own entry, and its games can be replayed and verified", async () => {
  const games = (await collect((await regradeIn(regraded)).journal.entries())).flatMap(
    (entry) => entry.games,
  );
  expect([...new Set(games.flatMap(({ players }) => players))].sort()).toEqual([0, 1, 3]);
  const { transcript } = await runReplay(regraded, "4", { regrade: 1 });
  expect([transcript.seed, transcript.seats[1].team]).toEqual(["r/2", "T13"]);
  for (const game of ["0", "51"])
    await expect(runReplay(regraded, game, { regrade: 1 })).rejects.toThrow(/has no game/);
  expect(await verifyRun(await testJob(), regraded)).toMatchObject({
    verified: true,
    refereed: 110,
    played: 110,
  });
});

test("the newest counts, a late team gets a grade, and each can be undone", async () => {
  const run = copyOf(regraded);
  const worse = await regrade(run, file("T13.ts", WEAK));
  await regrade(run, file("T21.ts", CORRECT));
  expect(worse.before.score).toBe(result.score);
  expect((await RegradeFolder.open(await RunFolder.open(run), 2)).manifest.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(await gradesIn(run)).toMatchObject({
    T13: { standing: { score: worse.score } },
    T21: { status: "regraded" },
  });

  for (const team of ["t13", "T21"]) await undoRegrade(run, team);
  expect(await gradesIn(run)).toEqual(await gradesIn(regraded));
  await expect(undoRegrade(run, "T21")).rejects.toThrow(/No regrade of T21 counts/);

  rmSync(join(run, "regrades/1"), { recursive: true });
  writeFileSync(join(run, "regrades/7"), "a stray file");
  const notices: string[] = [];
  await verifyRun(await testJob({ onNotice: (text) => notices.push(text) }), run, 1);
  expect([notices[0], (await runGrades(run, { roster })).warnings[0]]).toEqual(
    Array(2).fill("Regrade 1 is missing from the run folder."),
  );
});

test("a dry run, a rejected player and one that fails leave the folder as it is", async () => {
  const run = copyOf(plain);
  expect(await regrade(run, mended, { seed: "r", dryRun: true })).toMatchObject({
    counted: false,
    score: result.score,
  });
  const failures = [
    await regrade(run, file("T13.ts", "")),
    await regrade(run, file("T13.ts", FAILS_AT_FULL_TABLES)),
  ];
  expect(failures.map(({ counted, score }) => [counted, score])).toEqual(Array(2).fill([false, undefined]));
  expect(failures.map(showRegrade)).toEqual([
    /missing-export[^]*is rejected/,
    /T13\.ts:\d+[^]*does not qualify/,
  ]);
  expect(contentsOf(run)).toEqual(contentsOf(plain));
});

test("one that is disqualified does not count, and its game can be shown", async () => {
  const run = copyOf(regraded);
  const failed = await regrade(run, file("T13.ts", await faultingIn("r/3")), { seed: "r" });
  expect(failed).toMatchObject({
    counted: false,
    reason: /faulted in deal 3\./,
    command: /replay \S+ 6 --regrade 2$/,
  });
  expect((await runReplay(run, "6", { regrade: 2 })).transcript.seats[0].fault).toEqual(failed.fault);
  expect(await gradesIn(run)).toEqual(await gradesIn(regraded));
  expect(await verifyRun(await testJob(), run, 1)).toMatchObject({ verified: true });
});

test("one that is stopped midway counts for nothing, says so, and goes on to the same end", async () => {
  const [run, stop] = [copyOf(plain), new AbortController()];
  const job = await testJob({
    onProgress: ({ stage, done }) => stage === "playing" && done > 10 && stop.abort(),
  });
  // Games that are looked up would all be over before the stop.
  const pool = testPool({ makeWorker: undefined });
  await expect(
    runRegrade({ ...job, pool, signal: stop.signal }, run, mended, { seed: "r" }),
  ).rejects.toThrow();
  const journal = "regrades/1/journal.jsonl";
  truncateSync(join(run, journal), contentsOf(run)[journal].length - 5);
  expect(await gradesIn(run)).toEqual(await gradesIn(plain));
  expect((await runGrades(run, { roster })).warnings[0]).toMatch(
    /Regrade 1, of T13, was stopped before its end/,
  );
  expect(await verifyRun(await testJob(), run, 1)).toMatchObject({ verified: true, refereed: 60 });

  expect(await regrade(run, mended, { reason: "An appeal" })).toEqual(result);
  expect(contentsOf(run)[journal]).toBe(contentsOf(regraded)[journal]);
});

const forgeLine = (forge) => async (run: string) => {
  const { journal } = await regradeIn(run);
  const entries = await collect(journal.entries());
  forge(entries);
  await journal.replace(entries);
};

test.each([
  [
    "a raised score",
    (run) => editJson(join(run, "regrades/1/regrade.json"), (stored) => (stored.result.score = 1)),
    /Regrade 1 has 1 as the "score" of T13/,
    false,
  ],
  [
    "a changed rank",
    forgeLine((entries) => entries[0].games[0].ranks.reverse()),
    /Game 1 of regrade 1 does not add up/,
    false,
  ],
  [
    "a chosen opponent",
    forgeLine((entries) => (entries[0].games[0].players[1] = 2)),
    /Line 1 .* is not the deal that its seed has next/,
    true,
  ],
  ["a lost deal", forgeLine((entries) => entries.pop()), /regrade 1 ends after 19 deals of 20/, true],
  [
    "a lost journal",
    (run) => rmSync(join(run, "regrades/1/journal.jsonl")),
    /journal of regrade 1 is missing/,
    true,
  ],
  [
    "a damaged manifest",
    (run) => writeFileSync(join(run, "regrades/1/regrade.json"), "{"),
    /regrade\.json cannot be read/,
    true,
  ],
])("verify finds %s", async (_name, damage, message, stopsGrades) => {
  const run = copyOf(regraded);
  await damage(run);
  expect((await verifyRun(await testJob(), run, 1)).differences[0].message).toMatch(message);
  if (stopsGrades)
    await expect(gradesIn(run)).rejects.toMatchObject({
      code: "usage",
      message: /regrades\/1[^]*move that regrade's folder away/,
    });
});

test("wrong usage, and a run that is damaged, unfinished or in use, are refused with the cause", async () => {
  const refusal = (run: string, options = {}, submission = mended) =>
    regrade(run, submission, options).then(expect.unreachable, ({ code, message }) => `${code}: ${message}`);
  const [unfinished, robbed, locked] = [copyOf(plain), copyOf(plain), copyOf(plain)];
  writeFileSync(join(unfinished, "journal.jsonl"), "");
  rmSync(join(robbed, "bundles"), { recursive: true });
  const unlock = lockFolder(locked);
  expect([
    await refusal(plain, { game: "nimmt" }),
    await refusal(plain, { config: { tableSizes: [2] } }),
    await refusal(plain, { seed: "s" }),
    await refusal(plain, {}, "house:greedy"),
    await refusal(newPath()),
    await refusal(unfinished),
    await refusal(robbed),
    await refusal(locked),
  ]).toEqual(
    [
      "game sevens, not nimmt",
      "tableSizes is",
      "own seed",
      "not graded",
      "no run folder",
      "not finished",
      "bundle of T11",
      "Another",
    ].map((cause) => new RegExp(`^usage: .*${cause}`)),
  );
  unlock();
});
