import { at } from "../games/lists.js";
import { plural } from "../games/show.js";
import { houseEntrant, isHouseName } from "../players/house.js";
import {
  fixtureOf,
  onlyScenario,
  parseTrialId,
  QUALIFICATION_SEED,
  suiteOf,
  teamsOf,
  trialOf,
} from "../qualification/suite.js";
import { type GameReport, reportGame } from "../referee/transcript.js";
import { UsageError } from "../usage-error.js";
import { prepare } from "../worker/fixture.js";
import type { Conditions, Entrant, Fixture } from "../worker/types.js";
import { UnsandboxedWorker } from "../worker/unsandboxed-worker.js";
import { Worker } from "../worker/worker.js";
import { checkAll, checkResultOf } from "./check.js";
import { type Job, secretSeed } from "./job.js";
import type { PlayOptions } from "./options.js";
import type { CheckResult } from "./results.js";

type Plan = (entrants: Entrant[]) => { conditions: Conditions; fixture: Fixture };

/** One game, or the verdict on the first submission that is rejected. */
export async function runPlay(
  job: Job,
  players: readonly string[],
  options: PlayOptions,
): Promise<GameReport | CheckResult> {
  const isTrial = options.scenario !== undefined || options.trial !== undefined;
  const plan = isTrial ? planTrial(job, players.length, options) : planGame(job, players.length, options);
  const entrants = await admit(job, players, options.team);
  if (!Array.isArray(entrants)) return entrants;

  const { conditions, fixture } = plan(entrants);
  const worker = options.sandbox === false ? new UnsandboxedWorker() : new Worker(job.log);
  try {
    const { outcome, logs } = await worker.playOne(conditions, fixture);
    const { deal } = prepare(conditions, fixture);
    const consoles = logs.map((log) => log.console);
    return reportGame(job.game, { seed: fixture.seed, deal, teams: teamsOf(fixture), outcome, consoles });
  } finally {
    await worker.close();
  }
}

function planGame(
  { game, settings: { rules, limits } }: Job,
  seats: number,
  { seed = secretSeed() }: PlayOptions,
): Plan {
  const { min, max } = game.seatRange(rules);
  if (seats < min || seats > max) {
    const hint = seats < min ? " Add an opponent, such as house:random." : "";
    throw new UsageError(
      `${game.title} needs ${min} to ${max} players under these rules, not ${seats}.${hint}`,
    );
  }
  return (players) => ({
    conditions: { game: game.name, rules, limits, keepConsole: true },
    fixture: { seed, players },
  });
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

async function admit(job: Job, players: readonly string[], team?: string): Promise<Entrant[] | CheckResult> {
  const house = new Map(players.filter(isHouseName).map((name) => [name, houseEntrant(job.game, name)]));
  const remote = players.find((player) => player.startsWith("tcp://"));
  if (remote !== undefined)
    throw new UsageError(`${job.game.title} has no wire protocol, so ${remote} cannot take a seat.`);
  const paths = [...new Set(players.filter((player) => !house.has(player)))];
  if (team !== undefined && paths.length !== 1)
    throw new UsageError("--team names one team, so give one submission.");

  const checked = paths.length === 0 ? [] : await checkAll(job, paths, team);
  const rejected = checked.find(({ entrant }) => !entrant);
  if (rejected) return checkResultOf(rejected);
  return players.flatMap(
    (player) => house.get(player) ?? checked.find(({ path }) => path === player)?.entrant ?? [],
  );
}
