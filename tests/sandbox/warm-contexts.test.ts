import { expect, test } from "vitest";
import { BundleReuse } from "../../sandbox/isolate/bundle-reuse.js";
import type { PlayerIsolate } from "../../sandbox/isolate/player-isolate.js";
import { WarmContexts } from "../../sandbox/isolate/warm-contexts.js";

/** No player can tell its contexts apart, so this isolate only says which one each game gets. */
function contextsFor(deals: string[]) {
  let opened = 0;
  const isolate = {
    cpuMs: 0,
    openContext() {
      const number = ++opened;
      return { deliver: () => ({ answer: number }), forgetBundle() {}, unload: () => true, release() {} };
    },
  };
  const contexts = new WarmContexts(isolate as unknown as PlayerIsolate);
  return deals.map((deal) => {
    const context = contexts.lease([], deal, 2);
    const { answer } = context.deliver([], 0);
    context.release();
    return answer;
  });
}

test("no context sees a deal twice, and none is made without need", () => {
  expect(contextsFor(["a", "b", "a", "b", "c", "a", "c"])).toEqual([1, 1, 2, 2, 1, 3, 2]);
});

/** The time of 1,000 games, as a multiple of what the better of the two ways would have taken. */
function regret(coldMs: number, reusedMs: number) {
  const reuse = new BundleReuse();
  let total = 0;
  for (let game = 0; game < 1000; game++) {
    const seats = 2 + (game % 4);
    const isCold = reuse.shouldStartCold(seats);
    const ms = (isCold ? coldMs : reusedMs) / seats;
    reuse.record(seats, ms, isCold);
    total += ms * seats;
  }
  return total / 1000 / Math.min(coldMs, reusedMs);
}

test.each([
  ["helps", 14, 2],
  ["hurts", 80, 600],
  ["changes nothing", 20, 20],
])("where reuse %s, the choice costs little", (_name, coldMs, reusedMs) => {
  expect(regret(coldMs, reusedMs)).toBeLessThan(1.05);
});
