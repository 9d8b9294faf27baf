import { describe, expect, test } from "vitest";
import { runInit } from "../../../host/api/init.js";
import { Examiner } from "../../../host/contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../host/contest/qualification/suite.js";
import { parseSettings } from "../../../host/contest/settings/settings.js";
import { verifyRun } from "../../../host/contest/verification/verify.js";
import { GAMES } from "../../support/built-in.js";
import { housePlayer } from "../../../host/players/house.js";
import { newPath } from "../../support/files.js";
import { compare, qualify, regrade, testJob, tournament } from "../../support/pool.js";
import { useWorker } from "../../support/workers.js";

const { worker } = useWorker();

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
    expect(await verifyRun(await testJob(), out)).toMatchObject({ verified: true, played: 2 * (4 + seats) });
  });

  test.each(game.housePlayers)("house:%s qualifies", async (name) => {
    const exam = { game, suite: suiteOf(game, parseSettings(game, {})), seed: QUALIFICATION_SEED };
    const { results } = await new Examiner(exam, housePlayer(game, `house:${name}`), worker).examine();
    expect(results.map(({ failure }) => failure?.fault)).toEqual(exam.suite.map(() => undefined));
  });
});
