// The steps of a regrade that the command line and the service share.
import { at } from "../../base/lists.js";
import { UsageError } from "../../base/usage-error.js";
import type { Fault } from "../../engine/types.js";
import type { FinishedGame } from "../../engine/transcript.js";
import type { Player, RehearsedPlayer } from "../../players/player.js";
import type { Job } from "../job.js";
import { Attempt } from "../tournament/attempt.js";
import type { Score } from "../tournament/deal-statistics.js";
import { finishedGame } from "../tournament/recorded-games.js";
import { rehearseAll } from "../tournament/rehearsal.js";
import { disqualificationReason } from "../tournament/result.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import type { RegradeManifest } from "./format.js";
import { Regrade } from "./regrade.js";
import type { RegradeFolder } from "./regrade-folder.js";

export type RegradeEnding =
  | { score: Score & { faults: number } }
  /** It is disqualified. `game` is the number of the game with the fault too many. */
  | { reason: string; fault: Fault; game: number; games: number };

/** The same job, under the game and the settings that the run was played with. */
export const underRun = <Kind extends Job>(job: Kind, { game, settings }: RunFolder): Kind => ({
  ...job,
  game,
  settings,
});

export async function rehearsedFor(job: Job, run: RunFolder, player: Player): Promise<RehearsedPlayer> {
  return at(await rehearseAll(job, [player], (await Attempt.of(run)).schedule.plan.tableSizes), 0);
}

/**
 * Plays what is left of it, and records its result. After any failure, it can be called again. `counted` is recorded
 * in the same write, unless the player is disqualified.
 */
export async function finishRegrade(
  job: Job,
  folder: RegradeFolder,
  { queue, counted }: { queue?: string | undefined } & Pick<RegradeManifest, "counted">,
): Promise<RegradeEnding> {
  const regrade = await Regrade.resume(folder);
  const { deals } = regrade.scorecard;
  if (deals > 0 && !regrade.isOver) job.notice(`Resuming after ${deals} of ${regrade.gauntlet.deals} deals.`);
  await regrade.play(job, await folder.player(), { journal: folder.journal, queue });
  await folder.update({ result: regrade.scorecard.score, ...(!regrade.isDisqualified && { counted }) });
  return endingOf(regrade);
}

export function endingOf(regrade: Regrade): RegradeEnding {
  const { score, faultTooMany, faultsAllowed } = regrade.scorecard;
  if (!faultTooMany) return { score };
  const { deal, seat, fault } = faultTooMany;
  const reason = disqualificationReason(faultsAllowed + 1, deal, fault);
  return { reason, fault, game: regrade.gameNumber(deal, seat), games: score.games };
}

export async function regradeGame(folder: RegradeFolder, number: number): Promise<FinishedGame> {
  const regrade = await Regrade.of(folder);
  const last = regrade.gameNumber(regrade.gauntlet.deals + 1, 0);
  const { deal, seat } = regrade.locate(Math.min(number, last + 1));
  const stored = (await folder.journal.entryAt(deal))?.games[seat - 1];
  if (!stored) throw new UsageError(`Regrade ${folder.number} has no game ${number}.`);
  return finishedGame(folder.run, regrade.recordedGame(deal, stored));
}
