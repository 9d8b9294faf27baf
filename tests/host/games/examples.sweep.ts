// `test-game`, of all the games that Cardroom ships.
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGameTest } from "../../../host/api/test-game.js";
import { BUILT_IN } from "../../../host/games/registry.js";
import { EXAMPLES } from "../../support/own-game.js";
import { testJob } from "../../support/pool.js";

test.each([join(EXAMPLES, "hearts"), ...BUILT_IN])(
  "%s passes test-game",
  { timeout: 600_000 },
  async (folder) => {
    expect(await runGameTest(folder, (game) => testJob({}, game))).toMatchObject({ passed: true });
  },
);
