import { frozenDeal } from "../../engine/data.js";
import { Objection } from "../../engine/game-error.js";
import type { Game, Scenario, Trial } from "../../engine/game.js";
import { inTurn } from "../../base/lists.js";
import { Random } from "../../engine/public/random.js";
import { conditionsOf, type Settings } from "../settings/settings.js";
import { UsageError } from "../../base/usage-error.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Fixture } from "../../runner/types.js";

/** Fixed, so that a pass at home is a pass in the tournament. */
export const QUALIFICATION_SEED = "qualification";

export const SOAK = "soak";

export interface SuiteScenario extends Scenario {
  conditions: Conditions;
  isOnTournamentSettings: boolean;
}

/** A trial's number in its scenario, from 1, and then which of the smaller trials was taken at each step. */
export type TrialId = readonly [number, ...number[]];

/** The tournament's own settings, then the game's scenarios, and then `soakGames` more on those settings. */
export function suiteOf(game: Game, settings: Settings, soakGames = 0): SuiteScenario[] {
  const { rules, limits, tableSizes } = settings;
  const conditions = conditionsOf(game, settings);
  const asInTournament = (name: string, games: number, summary: string): SuiteScenario => ({
    name,
    games,
    summary,
    conditions,
    isOnTournamentSettings: true,
    trial(index, random) {
      const seats = inTurn(tableSizes, index);
      return { deal: game.deal(rules, seats, random), seats, seat: random.between(1, seats) };
    },
  });
  // `gameMs` is set with the tournament's hands in mind, and odd decks make longer ones.
  const odd = { ...conditions, limits: { ...limits, gameMs: null } };
  return [
    asInTournament(
      "tournament",
      game.defaults.trialsPerTableSize * tableSizes.length,
      "The tournament's settings, at every table size.",
    ),
    ...game.scenarios.map((scenario) => ({ ...scenario, conditions: odd, isOnTournamentSettings: false })),
    ...(soakGames > 0 ? [asInTournament(SOAK, soakGames, "More games on the tournament's settings.")] : []),
  ];
}

/** The one scenario of that name, and the soak if there is one. */
export function onlyScenario(suite: SuiteScenario[], name: string): SuiteScenario[] {
  if (name === SOAK && suite.at(-1)?.name !== SOAK)
    throw new UsageError("The soak needs --soak and a number of games.");
  if (!suite.some((scenario) => scenario.name === name)) {
    throw new UsageError(
      `There is no scenario "${name}". There are: ${suite.map((scenario) => scenario.name).join(", ")}.`,
    );
  }
  return suite.filter((scenario) => scenario.name === name || scenario.name === SOAK);
}

export function trialOf(game: Game, scenario: Scenario, seed: string, id: TrialId): Trial {
  const [number, ...steps] = id;
  const part = game.scenarios.some(({ name }) => name === scenario.name) ? "scenarios" : "deal";
  let trial = game.guard(part, `${seed}/${scenario.name}/${number}`, () =>
    requireSound(scenario.trial(number - 1, new Random(seed, "trial", scenario.name, number)), scenario.name),
  );
  for (const step of steps) {
    const smaller = smallerTrials(game, trial)[step - 1];
    if (!smaller) throw new UsageError(`The scenario ${scenario.name} has no trial ${id.join(".")}.`);
    trial = smaller;
  }
  return trial;
}

export function smallerTrials(game: Game, trial: Trial): Trial[] {
  return game.guard("shrink", undefined, () =>
    [...(game.shrink?.(trial) ?? [])].map((smaller) => requireSound(smaller)),
  );
}

function requireSound(trial: Trial, scenario?: string): Trial {
  const { deal, seats, seat } = trial;
  if (!(Number.isInteger(seat) && seat >= 1 && seat <= seats))
    throw new Objection(
      `A trial has its player in seat ${seat}, but the seats count from 1 to ${seats}.`,
      scenario,
    );
  frozenDeal(deal);
  return trial;
}

/** The smaller forms of a trial keep its seed, and so the player's random numbers. */
export function fixtureOf(
  trial: Trial,
  player: Player,
  scenario: Scenario,
  seed: string,
  [number]: TrialId,
): Fixture {
  const players = Array.from({ length: trial.seats }, (_, index) =>
    index + 1 === trial.seat ? player : null,
  );
  return { seed: `${seed}/${scenario.name}/${number}`, players, deal: trial.deal };
}

export function parseTrialId(text: string): TrialId {
  if (!/^[1-9]\d{0,8}(\.[1-9]\d{0,3}){0,99}$/.test(text)) {
    throw new UsageError(
      `"${text}" is not a trial. Copy one from a failure that "qualify" reports, such as 3 or 3.1.2.`,
    );
  }
  const [number = 1, ...steps] = text.split(".").map(Number);
  return [number, ...steps];
}

export const teamsOf = ({ players }: Fixture): string[] =>
  players.map((player) => player?.team ?? "(random)");
