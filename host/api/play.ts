import { at } from "../base/lists.js";
import { plural } from "../base/show.js";
import { isRemoteName } from "../players/submissions.js";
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
import type { Conditions, Player, Fixture } from "../runner/types.js";
import { UnsandboxedWorker } from "../runner/local/unsandboxed-worker.js";
import { Worker } from "../runner/local/worker.js";
import { type Job, secretSeed } from "./job.js";
import type { PlayOptions } from "./options.js";
import { playWithRemotes } from "./play-remote.js";
import { admit, conditionsOf, reportPlayed, requireSeats } from "./one-game.js";
import type { CheckResult } from "./results.js";

type Plan = (entrants: Player[]) => { conditions: Conditions; fixture: Fixture };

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
  const entrants = await admit(job, players, options.team);
  if (!Array.isArray(entrants)) return entrants;

  const { conditions, fixture } = plan(entrants);
  const worker = options.sandbox === false ? new UnsandboxedWorker() : new Worker(job.log);
  try {
    return reportPlayed(conditions, fixture, teamsOf(fixture), await worker.playOne(conditions, fixture));
  } finally {
    await worker.close();
  }
}

function planGame(job: Job, seats: number, { seed = secretSeed() }: PlayOptions): Plan {
  requireSeats(job, seats);
  return (players) => ({ conditions: conditionsOf(job), fixture: { seed, players } });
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
  return (entrants) => ({
    conditions: scenario.conditions,
    fixture: fixtureOf(chosen, at(entrants, 0), scenario, seed, id),
  });
}
