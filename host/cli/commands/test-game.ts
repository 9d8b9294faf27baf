import { Command } from "commander";
import type { CommonOptions } from "../../api/options.js";
import { runGameTest } from "../../api/test-game.js";
import { GAME_TEST_SEED } from "../../contest/game-test/rules.js";
import { configFlag, type OutputFlags, seedFlag, workersFlag } from "../flags.js";
import { respondWithJobs } from "../respond.js";
import { showGameTest } from "../views/test-game.js";

export const testGame = new Command("test-game")
  .summary("look for mistakes in a game")
  .description(
    "Builds a game, plays it in many ways, and qualifies its starter and house players. It also gives each seat's advantage, and ranks the house players.",
  )
  .argument("<folder>", "a game's folder")
  .addOption(seedFlag(`"${GAME_TEST_SEED}"`))
  .addOption(configFlag())
  .addOption(workersFlag())
  .action((folder: string, flags: CommonOptions & { seed?: string } & OutputFlags) =>
    respondWithJobs(flags, async (jobFor) => {
      const result = await runGameTest(folder, jobFor, flags.seed);
      return { json: result, text: () => showGameTest(folder, result), isAgainst: !result.passed };
    }),
  );
