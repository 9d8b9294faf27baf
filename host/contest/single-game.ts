// One game that is played to be looked at, at home or in the workbench.
import { at } from "../base/lists.js";
import { plural } from "../base/show.js";
import { UsageError } from "../base/usage-error.js";
import type { Game } from "../engine/game.js";
import { type GameReport, reportGame } from "../engine/transcript.js";
import { isHouseName } from "../players/house.js";
import type { Player } from "../players/player.js";
import { prepare } from "../runner/fixture.js";
import type { Conditions, Fixture, PlayedGame } from "../runner/types.js";
import { profileOf } from "./profile.js";
import {
  fixtureOf,
  onlyScenario,
  parseTrialId,
  QUALIFICATION_SEED,
  suiteOf,
  trialOf,
} from "./qualification/suite.js";
import type { Settings } from "./settings/settings.js";

export interface SingleGame {
  conditions: Conditions;
  fixture: Fixture;
}

export interface TrialChoice {
  scenario: string;
  trial?: string | undefined;
  seed?: string | undefined;
}

/** A trial of qualification. One that does not exist is refused at once, before there is a player to seat. */
export function planTrial(
  game: Game,
  settings: Settings,
  choice: TrialChoice,
): (player: Player) => SingleGame {
  const { scenario: name, trial = "1", seed = QUALIFICATION_SEED } = choice;
  const id = parseTrialId(trial);
  const scenario = at(onlyScenario(suiteOf(game, settings, id[0]), name), 0);
  if (id[0] > scenario.games)
    throw new UsageError(`The scenario ${name} has only ${plural(scenario.games, "trial")}.`);
  const chosen = trialOf(game, scenario, seed, id);
  return (player) => ({
    conditions: scenario.conditions,
    fixture: fixtureOf(chosen, player, scenario, seed, id),
  });
}

export function reportPlayed(
  { conditions, fixture }: SingleGame,
  teams: readonly string[],
  { outcome, logs }: PlayedGame,
): GameReport {
  const { game, deal } = prepare(conditions, fixture);
  return reportGame(game, {
    seed: fixture.seed,
    deal,
    teams,
    outcome,
    consoles: logs.map((log) => log.console),
    // CPU time would make the same game print differently each time.
    usedMs:
      conditions.limits.clock === "counted" ? logs.map((log) => Number(log.usedMs.toFixed(6))) : undefined,
    profiles: fixture.players.map((player, index) => {
      const { samples } = at(logs, index);
      return samples && player && !isHouseName(player.team) ? profileOf(player.bundle, samples) : undefined;
    }),
  });
}
