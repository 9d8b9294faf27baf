import { UsageError } from "../base/usage-error.js";
import { RegradeFolder } from "../contest/regrade/regrade-folder.js";
import { regradeGame } from "../contest/regrade/regrading.js";
import { gameByNumber, gameThatExcluded } from "../contest/tournament/recorded-games.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { type FinishedGame, type GameReport, reportGame } from "../engine/transcript.js";

export interface ReplayOptions {
  /** Which of a team's faults. `which` is then a team, even if its name is all digits. */
  fault?: number;
  /** The number of the regrade whose game it is. */
  regrade?: number;
}

/** `which` is a game's number or a team. */
export async function runReplay(
  path: string,
  which: string,
  options: ReplayOptions = {},
): Promise<GameReport> {
  const run = await RunFolder.open(path);
  const game = await findGame(run, which, options);
  try {
    return reportGame(run.game, game);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError(
      `The run in ${path} has been changed: this game's moves do not fit its seed and settings.`,
    );
  }
}

async function findGame(
  run: RunFolder,
  which: string,
  { fault, regrade }: ReplayOptions,
): Promise<FinishedGame> {
  const isNumber = fault === undefined && /^\d+$/.test(which);
  if (regrade === undefined)
    return isNumber ? gameByNumber(run, Number(which)) : gameThatExcluded(run, which, fault);
  if (!isNumber) throw new UsageError("With --regrade, give a game's number.");
  return regradeGame(await RegradeFolder.open(run, regrade), Number(which));
}
