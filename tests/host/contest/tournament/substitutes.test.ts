import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { runReplay } from "../../../../host/api/replay.js";
import { runTournament } from "../../../../host/api/tournament.js";
import { collect } from "../../../../host/base/in-order.js";
import { showGame } from "../../../../host/cli/views/game.js";
import { reportOf } from "../../../../host/contest/report/report.js";
import { Attempt } from "../../../../host/contest/tournament/attempt.js";
import { gamesOfTeam } from "../../../../host/contest/tournament/recorded-games.js";
import { RunFolder } from "../../../../host/contest/tournament/run/run-folder.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { classOf, contentsOf, copyOf, editJson, newPath } from "../../../support/files.js";
import { CORRECT, faultingIn, preferring, SHORT_GAMES } from "../../../support/players.js";
import { testJob, tournament } from "../../../support/pool.js";

const SOUND = { T11: CORRECT, T12: preferring("Math.random()"), T13: preferring("value") };
const tablesOf = (...tableSizes: number[]) => ({ tableSizes, rules: SHORT_GAMES });
const OPTIONS = { seed: "s", deals: 200, skipQualification: true, config: tablesOf(2, 3) };
const out = newPath();
const notices: string[] = [];
let root: string;
let result: Awaited<ReturnType<typeof tournament>>;

beforeAll(async () => {
  root = classOf({ ...SOUND, A1: await faultingIn("s/70"), Z9: await faultingIn("s/140") });
  const job = await testJob({ ...OPTIONS, workers: 3, onNotice: (text) => notices.push(text) });
  result = await runTournament(job, [root], { ...OPTIONS, out });
});

const batchesOf = async (path: string) =>
  (await collect((await RunFolder.open(path)).journal.entries())).filter(({ type }) => type === "batch");

/** Runs until the progress is so, and gives the folder as it is then. */
async function interrupted(isTime: (progress: { stage: string; done: number; total: number }) => boolean) {
  const [path, stop] = [newPath(), new AbortController()];
  const job = await testJob({ ...OPTIONS, onProgress: (progress) => isTime(progress) && stop.abort() });
  await expect(
    runTournament({ ...job, signal: stop.signal }, [root], { ...OPTIONS, out: path }),
  ).rejects.toThrow();
  return path;
}

test("a team that faults late leaves at the end of that block, and the others keep all their games", () => {
  expect(result.excluded).toMatchObject([
    { team: "A1", reason: /in deal 70\./, substitutedDeals: 128 },
    { team: "Z9", reason: /in deal 140\./, substitutedDeals: 192 },
  ]);
  expect([result.deals, result.games]).toEqual([200, 3 * 200 + 128 + 192]);
  expect(result.standings.map(({ games }) => games)).toEqual([500, 500, 500]);
  expect(notices).toContainEqual(/A1\. Substitutes take those seats in deals 1 to 128/);
  expect(existsSync(join(out, "earlier.jsonl"))).toBe(false);
});

test("they sit in no game, not even as a substitute, and the run verifies", async () => {
  const seated = (await batchesOf(out)).flatMap(({ games }) => games.flatMap(({ players }) => players));
  expect([...new Set(seated)].sort()).toEqual([1, 2, 3]);
  expect(await verifyRun(await testJob(), out, 30)).toMatchObject({
    verified: true,
    refereed: result.games + 2,
  });
});

test("a replay names the substitute, and that game is neither its own nor in its head to head", async () => {
  const run = await RunFolder.open(out);
  const reports = await Promise.all(
    [...(await gamesOfTeam(run, undefined, 1)).keys()].map((game) => runReplay(out, `${game}`)),
  );
  const seats = reports.flatMap(({ transcript }) => transcript.seats);
  expect([reports.length, seats.filter(({ substitute }) => substitute).length]).toEqual([5, 4]);
  expect(reports.map(showGame).join()).toMatch(/Substituting for a disqualified team.*: T1\d in seat \d/);
  for (const team of Object.keys(SOUND)) expect((await gamesOfTeam(run, team, 1)).size).toBe(2);

  const { analysis } = await reportOf(run, result);
  const means = analysis.scoresByTableSize.map(([two, three]) => (two + three) / 2);
  expect(means).toEqual(result.standings.map(({ score }) => expect.closeTo(score, 12)));
  expect(analysis.headToHead[0][1] + analysis.headToHead[1][0]).toBeCloseTo(1, 12);
});

test("a substitute's fault counts for nothing", async () => {
  const attempt = await Attempt.of(await RunFolder.open(out));
  const faults = [{ seat: 1, afterRequests: 0, fault: { kind: "exception", message: "" } }];
  const game = { players: [1, 2], points: [0, 0], ranks: [2, 1], moves: "", faults };
  attempt.add({ type: "batch", firstDeal: 1, rotation: 0, games: [{ ...game, substitutes: [1] }] });
  expect([attempt.newDisqualifications(), attempt.faultsOf("T11")]).toEqual([[], 0]);
  attempt.add({ type: "batch", firstDeal: 1, rotation: 1, games: [game] });
  expect(attempt.newDisqualifications()).toMatchObject([{ player: 1 }]);
});

test("in the middle of the substitutions, a run can be stopped and resumed, or given no more time", async () => {
  const path = await interrupted(
    ({ stage, done, total }) => stage === "substituting" && total > 700 && done > 100,
  );
  const [withoutEarlier, timed] = [copyOf(path), copyOf(path)];
  rmSync(join(withoutEarlier, "earlier.jsonl"));

  const resume = async (folder: string, options = {}) => {
    const job = await testJob({ ...OPTIONS, workers: 1 });
    const { makeWorker } = job.pool;
    let gamesPlayed = 0;
    job.pool.makeWorker = () => {
      const worker = makeWorker();
      const playSome = worker.playSome.bind(worker);
      worker.playSome = (...args) =>
        playSome(...args).then((games) => ((gamesPlayed += games.length), games));
      return worker;
    };
    return { ...(await runTournament(job, [root], { ...OPTIONS, out: folder, ...options })), gamesPlayed };
  };
  const [resumed, anew] = [await resume(path), await resume(withoutEarlier)];
  for (const folder of [path, withoutEarlier])
    expect(contentsOf(folder)["journal.jsonl"]).toBe(contentsOf(out)["journal.jsonl"]);
  expect(anew.gamesPlayed - resumed.gamesPlayed).toBeGreaterThan(100);

  expect(await resume(timed, { time: "0.001s" })).toMatchObject({ deals: 192, stoppedBy: "time" });
  expect(await verifyRun(await testJob(), timed, 1)).toMatchObject({ verified: true });
});

test("a precision is judged only once the substitutes have played", async () => {
  const precise = await tournament(root, { ...OPTIONS, deals: undefined, precision: 0.05, out: newPath() });
  expect(precise).toMatchObject({ stoppedBy: "precision", deals: 128, excluded: [result.excluded[0]] });
  for (const { score, high } of precise.standings) expect(high - score).toBeLessThanOrEqual(0.05);
  expect(await tournament(root, { ...OPTIONS, deals: precise.deals, out: newPath() })).toEqual({
    ...precise,
    stoppedBy: "deals",
  });
});

test("a run of format 1 starts again, as its release did, and so does one with no team to spare", async () => {
  const without = await tournament(classOf(SOUND), { ...OPTIONS, out: newPath() });
  const stored = await interrupted(({ stage, done }) => stage === "playing" && done > 0);
  editJson(join(stored, "manifest.json"), (manifest) =>
    Object.assign(manifest, { format: 1, largestBlock: 256 }),
  );
  writeFileSync(join(stored, "journal.jsonl"), "");
  const crowded = { ...OPTIONS, config: tablesOf(2, 3, 4), out: newPath() };
  for (const options of [{ ...OPTIONS, out: stored }, crowded]) {
    const { standings, excluded } = await tournament(root, options);
    expect([standings, excluded.map((team) => team.substitutedDeals)]).toEqual([
      without.standings,
      [undefined, undefined],
    ]);
  }
});

test("a late fault just as the time runs out costs no deal, even if the tournament must start again", async () => {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  const onNotice = (text: string) =>
    text.includes("starts again") && clock.mockImplementation(() => now() + 3_600_000);
  const options = { ...OPTIONS, config: tablesOf(2, 5), time: "1h", onNotice, out: newPath() };
  expect(await tournament(root, options)).toMatchObject({
    deals: 64,
    stoppedBy: "time",
    excluded: [{ team: "A1" }],
  });
});

test.each([
  [
    "a substitute whose result is made to count",
    (entries) =>
      delete entries.flatMap(({ games }) => games).findLast((game) => game.substitutes).substitutes,
    /but the seed seats .* as a substitute/,
  ],
  [
    "a team that leaves within a block",
    (entries) => (entries[1].lastDeal = 190),
    /Z9 with substitutes up to deal 190, which this run cannot have/,
  ],
])("verify finds %s", async (_name, forge, message) => {
  const { journal, path } = await RunFolder.open(copyOf(out));
  const entries = await collect(journal.entries());
  forge(entries);
  await journal.replace(entries);
  expect((await verifyRun(await testJob(), path, 1)).differences[0].message).toMatch(message);
});
