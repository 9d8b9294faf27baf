import { gameFromText, packageText } from "../../host/games/stored-game.js";
import { builtInGames } from "../../host/games/registry.js";

export const GAMES = builtInGames();
export const [sevens, nimmt, evolution, mahjong] = GAMES;

const brief = (kept: string, games: number) => `
{ const whole = module.exports.default;
module.exports = { default: {
  ...whole,
  defaults: { ...whole.defaults, trialsPerTableSize: 1 },
  scenarios: whole.scenarios.filter(({ name }) => name === "${kept}").map((scenario) => ({ ...scenario, games: ${games} })),
} }; }`;

/**
 * With a qualification of a few games, for the tests that only pass through it. `FAILS_AT_FULL_TABLES` still fails.
 * The change is in the package, so that it also holds for a regrade, and after a restart.
 */
export const briefly = ({ package: whole } = sevens, scenario = "larger-limits", games = 1) =>
  gameFromText(
    packageText({ ...whole, rules: { ...whole.rules, code: whole.rules.code + brief(scenario, games) } }),
  );
