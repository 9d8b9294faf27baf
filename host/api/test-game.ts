import type { Script } from "../../sandbox/types.js";
import type { Diagnostic } from "../../validator/types.js";
import { sum } from "../base/lists.js";
import { testExamples } from "../contest/game-test/examples.js";
import { testHousePlayers } from "../contest/game-test/house.js";
import { GAME_TEST_SEED, testRules, testScenarios } from "../contest/game-test/rules.js";
import { seatAdvantage, type SeatScores } from "../contest/game-test/seat-advantage.js";
import { houseStandings, type PracticeResult } from "../contest/gauntlet/practice.js";
import type { Job } from "../contest/job.js";
import type { Game } from "../engine/game.js";
import { GameError, type Mistake } from "../engine/game-error.js";
import { buildFolder, GameRejected } from "../games/game-folder.js";
import { builtInGame, isBuiltIn } from "../games/registry.js";
import { gameFromText, packageText } from "../games/stored-game.js";

const RANKING_DEALS = 200;

export interface GameTestResult {
  /** null if it cannot be built or loaded. */
  game: string | null;
  passed: boolean;
  /** Why the folder cannot be built. */
  diagnostics: Diagnostic[];
  /** In order. Those after one that fails are not run, since they would meet the same mistake. */
  checks: { name: "rules" | "scenarios" | "examples" | "players"; games: number }[];
  mistake?: Mistake;
  seats?: SeatScores[];
  house?: PracticeResult["standings"];
}

/** The job depends on the game, and so is made only once the folder is built. */
export async function runGameTest(
  folder: string,
  jobFor: (game: Game) => Promise<Job>,
  seed = GAME_TEST_SEED,
): Promise<GameTestResult> {
  const result: GameTestResult = { game: null, passed: false, diagnostics: [], checks: [] };
  try {
    const built = isBuiltIn(folder)
      ? { package: builtInGame(folder).package, tests: {} }
      : await buildFolder(folder);
    const game = gameFromText(packageText(built.package));
    result.game = game.name;
    await test(await jobFor(game), built.tests, seed, result);
    return { ...result, passed: true };
  } catch (error) {
    if (error instanceof GameRejected) return { ...result, diagnostics: error.diagnostics };
    if (error instanceof GameError) return { ...result, mistake: error.mistake };
    throw error;
  }
}

async function test(
  job: Job,
  tests: Record<string, Script>,
  seed: string,
  result: GameTestResult,
): Promise<void> {
  const { game, settings } = job;
  const { checks } = result;
  checks.push({ name: "rules", games: testRules(game, settings, seed) });
  checks.push({ name: "scenarios", games: testScenarios(game, settings, seed) });
  const examples = Object.entries(tests).map(([file, script]) => testExamples(game, file, script));
  checks.push({ name: "examples", games: sum(examples) });
  await job.pool.withShare(job, async (share) => {
    checks.push({ name: "players", games: await testHousePlayers(job, share) });
    result.seats = seatAdvantage(game, settings, seed);
    result.house = await houseStandings(game, settings, Math.min(RANKING_DEALS, game.defaults.deals), share);
  });
}
