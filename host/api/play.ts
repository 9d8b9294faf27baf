import { at } from "../base/lists.js";
import { isRemoteName } from "../runner/tcp/sockets.js";
import { forProfile } from "../contest/profile.js";
import { teamsOf } from "../contest/qualification/suite.js";
import { planTrial, reportPlayed, type SingleGame } from "../contest/single-game.js";
import type { GameReport } from "../engine/transcript.js";
import { UsageError } from "../base/usage-error.js";
import type { Player } from "../players/player.js";
import { playOne } from "../runner/play-one.js";
import { secretSeed } from "../base/secret-seed.js";
import type { Job } from "../contest/job.js";
import { conditionsOf } from "../contest/settings/settings.js";
import { forDebugging } from "./job.js";
import type { PlayOptions } from "./options.js";
import { playWithRemotes } from "./play-remote.js";
import { admit, requireSeats } from "./one-game.js";
import type { CheckResult } from "./results.js";

type Plan = (admitted: Player[]) => SingleGame;

/** One game, or the verdict on the first submission that is rejected. */
export async function runPlay(
  job: Job,
  players: readonly string[],
  options: PlayOptions,
): Promise<GameReport | CheckResult> {
  const listenFlag = (["host", "seats", "wait"] as const).find((name) => options[name] !== undefined);
  if (listenFlag && options.listen === undefined) throw new UsageError(`--${listenFlag} needs --listen.`);
  if (options.listen !== undefined || players.some(isRemoteName))
    return playWithRemotes(job, players, options);

  const isTrial = options.scenario !== undefined || options.trial !== undefined;
  const plan = isTrial ? planScenario(job, players.length, options) : planGame(job, players.length, options);
  const admitted = await admit(job, players, { team: options.team });
  if (!Array.isArray(admitted)) return admitted;

  const { conditions: usual, fixture } = plan(admitted);
  const conditions = options.profile ? forProfile(usual) : usual;
  const played = await forDebugging(job, options).pool.withShare(job, (share) =>
    playOne(share, conditions, fixture),
  );
  return reportPlayed({ conditions, fixture }, teamsOf(fixture), played);
}

function planGame(job: Job, seats: number, { seed = secretSeed() }: PlayOptions): Plan {
  requireSeats(job, seats);
  return (players) => ({ conditions: conditionsOf(job.game, job.settings), fixture: { seed, players } });
}

function planScenario(
  { game, settings }: Job,
  players: number,
  { scenario, trial, seed }: PlayOptions,
): Plan {
  if (scenario === undefined) throw new UsageError("--trial needs --scenario.");
  if (players !== 1) throw new UsageError("A scenario brings its own opponents, so give one player.");
  const withPlayer = planTrial(game, settings, { scenario, trial, seed });
  return (admitted) => withPlayer(at(admitted, 0));
}
