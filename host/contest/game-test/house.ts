// The house players and the starter, in the sandbox.
import { GameError } from "../../engine/game-error.js";
import { allHousePlayers, hasCode, HOUSE_PREFIX } from "../../players/house.js";
import type { Share } from "../../runner/share.js";
import type { Job } from "../job.js";
import { Examiner, faultOf, simplestFailure } from "../qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../qualification/suite.js";
import { conditionsOf } from "../settings/settings.js";
import { chooseMode } from "../tournament/rehearsal.js";

/** Each must qualify as a team would. Returns how many games they played. */
export async function testHousePlayers({ game, settings }: Job, share: Share): Promise<number> {
  let games = 0;
  const exam = { game, suite: suiteOf(game, settings), seed: QUALIFICATION_SEED };
  for (const player of allHousePlayers(game).filter(hasCode).reverse()) {
    const name = player.team.slice(HOUSE_PREFIX.length);
    const [who, ownFile] =
      name === "starter" ? ["The starter", "starter.ts"] : [player.team, `house/${name}.ts`];
    // A player that thinks is many times faster in a warm context.
    const mode = await chooseMode(share, conditionsOf(game, settings), player, settings.tableSizes);
    const { results } = await new Examiner(exam, { ...player, mode }, share).examine();
    const failed = simplestFailure(results) ?? results.find(faultOf);
    const fault = failed && faultOf(failed);
    if (fault) {
      const { file = ownFile, line, message, expected } = fault;
      const trial = `--scenario ${failed.scenario.name} --trial ${failed.failure?.id.join(".") ?? 1}`;
      const wanted = expected === undefined ? "" : ` Expected: ${expected}.`;
      throw new GameError({
        file,
        line,
        seed: QUALIFICATION_SEED,
        message: `${who} does not qualify. ${message}${wanted} To see that game, run play ${player.team} ${trial}, with --game and this folder.`,
      });
    }
    if (name !== "starter" && mode !== "warm")
      throw new GameError({
        file: ownFile,
        message: `${who} keeps something from one game to the next, or changes a built-in object.`,
      });
    for (const result of results) games += result.games;
  }
  return games;
}
