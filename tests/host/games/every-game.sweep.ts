import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runInit } from "../../../host/api/init.js";
import { runGameTest } from "../../../host/api/test-game.js";
import { suiteOf, trialOf } from "../../../host/contest/qualification/suite.js";
import { parseSettings } from "../../../host/contest/settings/settings.js";
import { verifyRun } from "../../../host/contest/verification/verify.js";
import { GAMES } from "../../support/built-in.js";
import { newPath } from "../../support/files.js";
import { playOut, randomSeats } from "../../support/games.js";
import { EXAMPLES } from "../../support/own-game.js";
import { compare, qualify, regrade, testJob, tournament } from "../../support/pool.js";

describe.each(GAMES)("$name", (game) => {
  test("the starter qualifies, with no warning, at every table size", async () => {
    const { dir } = runInit(game, "T11", newPath());
    const { teams } = await qualify(dir, { game: game.name });
    expect(teams).toMatchObject([{ qualified: true, diagnostics: [], warnings: [] }]);
  });

  test("the starter can be compared, and regraded against the house players", async () => {
    const { dir } = runInit(game, "T11", newPath());
    const seats = Math.min(...game.defaults.tableSizes);
    const config = { tableSizes: [seats], house: game.housePlayers.map((name) => `house:${name}`) };
    const [options, out] = [{ game: game.name, config, deals: 2, seed: "s" }, newPath()];
    const compared = await compare([dir, "house:strong"], options);
    expect(compared).toMatchObject({
      verdict: "undecided",
      games: 4 * seats,
      players: [{ faults: 0 }, { faults: 0 }],
    });

    await tournament(dir, { ...options, skipQualification: true, out });
    expect(await regrade(out, dir)).toMatchObject({ counted: true, games: 2 * seats });
    const played = 2 * (1 + config.house.length + seats);
    expect(await verifyRun(await testJob(), out)).toMatchObject({ verified: true, played });
  });

  test("every trial of every scenario can be played, and so can each smaller form of it", () => {
    const suite = suiteOf(game, parseSettings(game, {}));
    expect(new Set(suite.map(({ name }) => name)).size).toBe(suite.length);
    for (const scenario of suite) {
      for (let number = 1; number <= scenario.games; number++) {
        const trial = trialOf(game, scenario, `any seed ${number}`, [number]);
        const smaller = [...game.shrink(trial)];
        expect(
          smaller.every(({ deal }) => JSON.stringify(deal).length < JSON.stringify(trial.deal).length),
        ).toBe(true);
        for (const { deal, seats, seat } of [trial, ...smaller]) {
          const { outcome, calls } = playOut(game, deal, randomSeats(seats, "s"));
          expect(outcome.faults).toEqual([]);
          expect(calls.some((call) => call.seat === seat && "result" in call)).toBe(true);
        }
      }
    }
  });

  test("passes test-game, so its house players qualify, and play the same in a warm context", async () => {
    // The deals only make the rankings finer.
    const job = await testJob({}, { ...game, defaults: { ...game.defaults, deals: 4 } });
    expect(await runGameTest(game.name, async () => job)).toMatchObject({ passed: true });
  });
});

test("the docs' Hearts passes test-game", async () => {
  expect(await runGameTest(join(EXAMPLES, "hearts"), (game) => testJob({}, game))).toMatchObject({
    passed: true,
  });
});
