import { at } from "../base/lists.js";
import { plural } from "../base/show.js";
import { isRemoteName } from "../runner/tcp/sockets.js";
import {
  fixtureOf,
  onlyScenario,
  parseTrialId,
  QUALIFICATION_SEED,
  suiteOf,
  teamsOf,
  trialOf,
} from "../contest/qualification/suite.js";
import type { GameReport } from "../engine/transcript.js";
import { UsageError } from "../base/usage-error.js";
import type { Player } from "../players/player.js";
import type { Conditions, Fixture } from "../runner/types.js";
import { playOne } from "../runner/play-one.js";
import { secretSeed } from "../base/secret-seed.js";
import type { Job } from "../contest/job.js";
import { conditionsOf } from "../contest/settings/settings.js";
import { forDebugging } from "./job.js";
import type { PlayOptions } from "./options.js";
import { playWithRemotes } from "./play-remote.js";
import { admit, reportPlayed, requireSeats } from "./one-game.js";
import type { CheckResult } from "./results.js";

type Plan = (admitted: Player[]) => { conditions: Conditions; fixture: Fixture };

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
  const plan = isTrial ? planTrial(job, players.length, options) : planGame(job, players.length, options);
  const admitted = await admit(job, players, { team: options.team });
  if (!Array.isArray(admitted)) return admitted;

  const { conditions, fixture } = plan(admitted);
  const played = await forDebugging(job, options).pool.withShare(job, (share) =>
    playOne(share, conditions, fixture),
  );
  return reportPlayed(conditions, fixture, teamsOf(fixture), played);
}

function planGame(job: Job, seats: number, { seed = secretSeed() }: PlayOptions): Plan {
  requireSeats(job, seats);
  return (players) => ({ conditions: conditionsOf(job.game, job.settings), fixture: { seed, players } });
}

function planTrial({ game, settings }: Job, players: number, options: PlayOptions): Plan {
  const { scenario: name, trial = "1", seed = QUALIFICATION_SEED } = options;
  if (name === undefined) throw new UsageError("--trial needs --scenario.");
  if (players !== 1) throw new UsageError("A scenario brings its own opponents, so give one player.");
  const id = parseTrialId(trial);
  const scenario = at(onlyScenario(suiteOf(game, settings, id[0]), name), 0);
  if (id[0] > scenario.games)
    throw new UsageError(`The scenario ${name} has only ${plural(scenario.games, "trial")}.`);
  const chosen = trialOf(game, scenario, seed, id);
  return (admitted) => ({
    conditions: scenario.conditions,
    fixture: fixtureOf(chosen, at(admitted, 0), scenario, seed, id),
  });
}
