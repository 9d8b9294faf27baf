import { expect, test } from "vitest";
import { gameMsAdvice, gameMsToFit } from "../../../../host/contest/tournament/game-time.js";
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

test("a long run at a steady pace is estimated once, early, and names its slowest teams first", () => {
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

test("an estimate from the cold first seconds is corrected by the time that a tenth is played", () => {
  const games = 100_000;
  const msOfGame = (played: number) => 0.6 + 7 * Math.exp(-played / 1200);
  let now = 0;
  const pace = new Pace(8, () => now);
  const said: { played: number; endsAt: number }[] = [];
  for (let played = 1; played <= games; played++) {
    now += msOfGame(played);
    pace.addGame(["T11"], [{ cpuMs: 1 }]);
    const [, amount, unit] =
      (played % 100 === 0 && pace.estimate(games - played)?.match(/about (\d+) (s|min)/)) || [];
    if (amount) said.push({ played, endsAt: now + Number(amount) * (unit === "s" ? 1000 : 60_000) });
  }
  expect(said[0].endsAt / now).toBeGreaterThan(3);
  expect(said.findLast(({ played }) => played <= games / 10).endsAt / now).toBeLessThan(1.5);
  expect(said.length).toBeLessThan(8);
});

test("the suggested gameMs fits the time that a tournament may take", () => {
  const allowance = {
    ms: 2 * 3_600_000,
    workers: 8,
    games: 100_000,
    tableSizes: [3, 5],
    clock: "cpu",
  } as const;
  expect([gameMsToFit(allowance), gameMsToFit({ ...allowance, clock: "counted" })]).toEqual([140, 71]);
  expect(gameMsAdvice(allowance)).toMatch(/100,000 games within 2\.0 h on 8 workers.*gameMs to 140\./);
  expect(gameMsAdvice({ ...allowance, ms: 60_000 })).toMatch(/^No limits\.gameMs/);
});
