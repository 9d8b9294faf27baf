import { expect, test } from "vitest";
import { Pace } from "../../../../host/contest/tournament/pace.js";

/** What is said during a run in which each game takes `gameMs`. */
function estimates(games: number, gameMs: number) {
  let now = 0;
  const pace = new Pace(8, () => now);
  return Array.from({ length: games }).flatMap((_, played) => {
    now += gameMs;
    pace.addGame(["T11", "T12"], [{ cpuMs: 0.5 }, { cpuMs: gameMs }]);
    return pace.estimate(games - played - 1) ?? [];
  });
}

test("a long run is estimated once, early, and names its slowest teams first", () => {
  expect(estimates(12_000, 100)).toEqual([
    "The other 11,959 games will take about 20 min. Slowest: T12 (100 ms of CPU a game), T11 (0.5 ms of CPU a game).",
  ]);
});

test("a very slow run does not wait for every table size", () => {
  expect(estimates(1000, 36_000)).toEqual([/^The other 998 games will take about 10\.0 h/]);
});

test("a short run needs no estimate", () => {
  expect(estimates(200, 100)).toEqual([]);
});
