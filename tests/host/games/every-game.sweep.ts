import { describe, expect, test } from "vitest";
import { Examiner } from "../../../host/contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../host/contest/qualification/suite.js";
import { parseSettings } from "../../../host/contest/settings/settings.js";
import { GAMES } from "../../../host/games/registry.js";
import { housePlayer } from "../../../host/players/house.js";
import { useWorker } from "../../support/workers.js";

const { worker } = useWorker();

describe.each(GAMES)("$name", (game) => {
  test.each(game.housePlayers)("house:%s qualifies", async (name) => {
    const exam = { game, suite: suiteOf(game, parseSettings(game, {})), seed: QUALIFICATION_SEED };
    const { results } = await new Examiner(exam, housePlayer(game, `house:${name}`), worker).examine();
    expect(results.map(({ failure }) => failure?.fault)).toEqual(exam.suite.map(() => undefined));
  });
});
