import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Priority, Scheduler } from "../../../host/runner/scheduler.js";

beforeEach(
  () => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setImmediate", "performance"] }),
);
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Takes one turn after another, and counts them. */
function busy(scheduler: Scheduler, priority: Priority, { turnMs = 10, needMb = 0 } = {}) {
  const stopping = new AbortController();
  const state = { priority, signal: stopping.signal, begun: 0, stop: () => stopping.abort() };
  void (async () => {
    for (;;) await scheduler.inTurn(state, needMb, () => (state.begun++, wait(turnMs)));
  })().catch(() => undefined);
  return state;
}

test("busy priorities share a core by their weights, so the lowest does not starve", async () => {
  const scheduler = new Scheduler(1, () => true);
  const claimants = (["practice", "slowUpload", "tournament", "upload", "live"] as const).map((priority) =>
    busy(scheduler, priority),
  );
  await vi.advanceTimersByTimeAsync(10_000);
  const all = claimants.reduce((turns, { begun }) => turns + begun, 0);
  expect(claimants.map(({ begun }) => Math.round((93 * begun) / all))).toEqual([1, 4, 8, 16, 64]);
});

test("a priority saves nothing up while it is idle", async () => {
  const scheduler = new Scheduler(1, () => true);
  const tournament = busy(scheduler, "tournament");
  await vi.advanceTimersByTimeAsync(10_000);
  const [before, practice] = [tournament.begun, busy(scheduler, "practice")];
  await vi.advanceTimersByTimeAsync(1000);
  expect(Math.round((tournament.begun - before) / practice.begun)).toBeGreaterThanOrEqual(7);
});

test("a long game holds up its own priority and those below, but none above", async () => {
  const scheduler = new Scheduler(1, () => true);
  busy(scheduler, "tournament", { turnMs: 60_000 });
  await vi.advanceTimersByTimeAsync(1);
  const others = (["practice", "tournament", "upload"] as const).map((priority) => busy(scheduler, priority));
  const haveBegun = () => others.map(({ begun }) => begun > 0);
  await vi.advanceTimersByTimeAsync(900);
  expect(haveBegun()).toEqual([false, false, false]);
  await vi.advanceTimersByTimeAsync(900);
  expect(haveBegun()).toEqual([false, false, true]);
});

test("turns wait for memory, small ones do not starve a large one, and one that can never fit runs alone", async () => {
  const scheduler = new Scheduler(8, (mb) => mb <= 1000);
  const inUse = { now: 0, seen: new Set<number>() };
  const claimant = { priority: "upload", signal: new AbortController().signal } as const;
  const turn = (mb: number) =>
    scheduler.inTurn(claimant, mb, async () => {
      inUse.seen.add((inUse.now += mb));
      await wait(10);
      inUse.now -= mb;
    });
  const turns = Promise.all([400, 400, 900, 100, 100, 5000, 100].map(turn));
  await vi.advanceTimersByTimeAsync(100);
  await turns;
  expect([...inUse.seen]).toEqual([400, 800, 900, 1000, 100, 5000]);
});

test("a claim that is withdrawn never runs", async () => {
  const scheduler = new Scheduler(1, () => true);
  const first = busy(scheduler, "upload", { turnMs: 5000 });
  const second = busy(scheduler, "upload");
  await vi.advanceTimersByTimeAsync(1);
  second.stop();
  await vi.advanceTimersByTimeAsync(6000);
  expect([first.begun, second.begun]).toEqual([2, 0]);
});
