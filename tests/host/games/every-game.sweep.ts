import { describe, expect, test } from "vitest";
import { runInit } from "../../../host/api/init.js";
import { Examiner } from "../../../host/contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../host/contest/qualification/suite.js";
import { parseSettings } from "../../../host/contest/settings/settings.js";
import { GAMES } from "../../../host/games/registry.js";
import { housePlayer } from "../../../host/players/house.js";
import { newPath } from "../../support/files.js";
import { qualify } from "../../support/pool.js";
import { useWorker } from "../../support/workers.js";

const { worker } = useWorker();

describe.each(GAMES)("$name", (game) => {
  test("the starter qualifies, with no warning, at every table size", async () => {
    const { dir } = runInit(game, "T11", newPath());
    const { teams } = await qualify(dir, { game: game.name });
    expect(teams).toMatchObject([{ qualified: true, diagnostics: [], warnings: [] }]);
  });

  test.each(game.housePlayers)("house:%s qualifies", async (name) => {
    const exam = { game, suite: suiteOf(game, parseSettings(game, {})), seed: QUALIFICATION_SEED };
    const { results } = await new Examiner(exam, housePlayer(game, `house:${name}`), worker).examine();
    expect(results.map(({ failure }) => failure?.fault)).toEqual(exam.suite.map(() => undefined));
  });
});
