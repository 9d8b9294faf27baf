import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { Evidence } from "../../../../host/contest/gauntlet/evidence.js";
import { Random } from "../../../../host/engine/public/random.js";

/** Looks after every deal. `kinds` take turns, as table sizes do: each lists equally likely differences. */
function watch(seed: number, kinds: number[][], deals: number) {
  const [evidence, random] = [new Evidence(kinds.length), new Random("evidence", seed)];
  for (let deal = 0; deal < deals && evidence.sign === 0; deal++)
    evidence.add(random.pick(kinds[deal % kinds.length]));
  return evidence;
}

test.each([
  ["wide swings", [[-1, 0, 1]]],
  ["many small gains and a rare large loss", [[-1, ...Array(20).fill(0.05)]]],
  [
    "a lead at one table size, which another takes back",
    [
      [1, 0.5],
      [-1, -0.5],
    ],
  ],
])(
  "between equal players with %s, at most 1 verdict in 20 is false, however often it looks",
  (_name, kinds) => {
    const verdicts = times(400, (seed) => watch(seed, kinds, 1000).sign).filter(Boolean);
    expect(verdicts.length).toBeLessThanOrEqual(20);
  },
);

test("a true difference is decided either way round, and the interval at that moment holds it", () => {
  for (const sign of [1, -1]) {
    const runs = times(200, (seed) =>
      watch(seed, [[-0.25, 0, 0.1, 0.35].map((value) => sign * value)], 1000),
    );
    expect(new Set(runs.map((evidence) => evidence.sign))).toEqual(new Set([sign]));
    const intervals = runs.map((evidence) => evidence.interval());
    expect(intervals.filter(({ low, high }) => low <= 0 && high >= 0)).toEqual([]);
    expect(
      intervals.filter(({ low, high }) => low < sign * 0.05 && sign * 0.05 < high).length,
    ).toBeGreaterThanOrEqual(190);
  }
});

test("with no whole cycle anything is possible, and more deals narrow that", () => {
  expect(watch(1, [[1], [1]], 1).interval()).toEqual({ low: -1, high: 1 });
  expect([64, 640].map((deals) => watch(1, [[0]], deals).interval().high)).toEqual([
    expect.closeTo(0.08, 2),
    expect.closeTo(0.008, 3),
  ]);
});
