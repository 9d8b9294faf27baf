import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { playOne } from "../../../../host/runner/play-one.js";
import { confirmFaults } from "../../../../host/runner/local/confirm.js";
import { collect } from "../../../../host/base/in-order.js";
import { Processes } from "../../../../host/runner/local/processes.js";
import { compiled, inserting, SHORT_GAMES } from "../../../support/players.js";
import { until, workersOf } from "../../../support/processes.js";
import { conditionsOf, house, useWorker } from "../../../support/workers.js";
import { closeIdleWorkers } from "../../../support/test-worker.js";

beforeAll(closeIdleWorkers);

const { worker, logged } = useWorker();
const conditions = conditionsOf({ limits: { moveMs: 100 } });
const [greedy, random] = [house("greedy"), house("random")];
const outcomes = (games: { outcome: object }[]) => games.map(({ outcome }) => outcome);

function confirm(players: Parameters<typeof confirmFaults>[2]["players"], suspects: number[]) {
  const processes = new Processes();
  onTestFinished(() => processes.close());
  return confirmFaults(processes, conditions, { seed: "s", players }, suspects);
}

test("a suspect that does not fault again is cleared, and plays the very same game", async () => {
  const players = [greedy, random, null];
  const { outcome } = await confirm(players, [1, 2]);
  expect(outcome.faults).toEqual([]);
  expect(outcome).toEqual((await playOne(worker, conditions, { seed: "s", players })).outcome);
});

test("a suspect's process is never another player's", () => {
  const processes = new Processes();
  onTestFinished(() => processes.close());
  const own = processes.takeSolitary(greedy);
  processes.returnSolitary(greedy, own);
  for (const other of [random, { ...greedy, team: "T11" }])
    expect(processes.takeSolitary(other)).not.toBe(own);
  expect(processes.shared()).not.toBe(own);
  expect(processes.takeSolitary(greedy)).toBe(own);
});

test("blame that fell on a neighbour moves to those that deserve it", async () => {
  const hangs = await compiled(inserting("play", "while (me) {}"));
  const throws = await compiled(inserting("play", "if (hand.length < 3) throw 1;"), "T12");
  const { outcome } = await confirm([greedy, hangs, random, throws], [1]);
  expect(outcome.faults.map(({ seat, fault }) => [seat, fault.kind])).toEqual([
    [2, "limit"],
    [4, "exception"],
  ]);
  expect(outcome.ranks.slice(1)).toEqual([3, expect.any(Number), 3]);
});

test("the other games of a batch survive the death of its process", async () => {
  const hangs = await compiled(inserting("play", "while (me) {}"));
  const sound = ["a", "b", "c", "d"].map((seed) => ({ seed, players: [greedy, random] }));
  const games = await collect(
    worker.play(conditions, sound.toSpliced(2, 0, { seed: "x", players: [random, hangs] })),
  );
  expect(logged).toContainEqual(expect.objectContaining({ msg: "worker process died", team: "T11" }));
  expect(games[2].outcome.faults).toMatchObject([{ seat: 2 }]);
  expect(outcomes(games.toSpliced(2, 1))).toEqual(outcomes(await collect(worker.play(conditions, sound))));
});

let undisturbed: { outcome: object }[];

test.each(["SIGKILL", "SIGSTOP"] as const)("%s from outside costs no player anything", async (signal) => {
  logged.length = 0;
  const roomy = conditionsOf({ limits: { moveMs: 300 }, rules: SHORT_GAMES });
  // Slow enough for the signal to come in the middle of a batch.
  const dawdler = await compiled(inserting("load", "for (let i = 0; i < 3e6; i++) Math.random();"));
  const fixtures = Array.from({ length: 40 }, (_, index) => ({
    seed: `${index}`,
    players: [greedy, dawdler],
  }));
  undisturbed ??= await collect(worker.play(roomy, fixtures));

  const played = [];
  let pids: number[] = [];
  const playing = (async () => {
    for await (const game of worker.play(roomy, fixtures)) played.push(game);
  })();
  await until(
    () =>
      (pids = workersOf(process.pid)
        .filter(({ state }) => state.startsWith("R"))
        .map(({ pid }) => pid)).length > 0,
  );
  for (const pid of pids) process.kill(pid, signal);
  if (signal === "SIGSTOP") {
    // Longer than a move may take.
    await sleep(1000);
    expect(played.length).toBeLessThan(fixtures.length);
    for (const pid of pids) process.kill(pid, "SIGCONT");
  }
  await playing;
  expect(outcomes(played)).toEqual(outcomes(undisturbed));
  const retries = logged.filter(({ msg }) => msg.includes("no player's doing"));
  expect(retries).toHaveLength(signal === "SIGKILL" ? 1 : 0);
});
