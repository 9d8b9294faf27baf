import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playerOf } from "../../../../host/players/player.js";
import { bothWays } from "../../../support/both-ways.js";
import { sevens } from "../../../support/built-in.js";
import { validated } from "../../../support/players.js";
import { house, useWorker } from "../../../support/workers.js";

const SAMPLES = "submissions/sevens";
const { expectSameGames } = bothWays(useWorker().worker);

describe("the same games in warm contexts as in fresh ones", () => {
  // T17 is rejected.
  test.each(readdirSync(SAMPLES).filter((team) => team !== "T17"))("for the sample team %s", async (team) => {
    const { accepted } = await validated(`${SAMPLES}/${team}`);
    await expectSameGames(playerOf(team, accepted?.bundle ?? expect.fail("It is rejected"), ""), 16);
  });

  test.each(sevens.housePlayers)("for house:%s", (name) => expectSameGames(house(name), 6));
});
