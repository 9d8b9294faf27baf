import { type GameReport, reportGame } from "../engine/transcript.js";
import { gameByNumber, gameThatExcluded } from "../contest/tournament/recorded-games.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { UsageError } from "../base/usage-error.js";

/** `which` is a game's number or a team. With `faultNumber` it is a team, even if its name is all digits. */
export async function runReplay(path: string, which: string, faultNumber?: number): Promise<GameReport> {
  const run = await RunFolder.open(path);
  const isNumber = faultNumber === undefined && /^\d+$/.test(which);
  const game = isNumber
    ? await gameByNumber(run, Number(which))
    : await gameThatExcluded(run, which, faultNumber);
  try {
    return reportGame(run.game, game);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError(
      `The run in ${path} has been changed: this game's moves do not fit its seed and settings.`,
    );
  }
}
