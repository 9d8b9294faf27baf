import { gameFromText, packageText } from "../../host/games/stored-game.js";
import { builtInGames } from "../../host/games/registry.js";

export const GAMES = builtInGames();
export const [sevens, nimmt, evolution, mahjong] = GAMES;

const BRIEF = `
{ const whole = module.exports.default;
module.exports = { default: {
  ...whole,
  defaults: { ...whole.defaults, trialsPerTableSize: 1 },
  scenarios: whole.scenarios.filter(({ name }) => name === "larger-limits").map((scenario) => ({ ...scenario, games: 1 })),
} }; }`;

/**
 * With a qualification of a few games, for the tests that only pass through it. `FAILS_AT_FULL_TABLES` still fails.
 * The change is in the package, so that it also holds for a regrade, and after a restart.
 */
export const briefly = ({ package: whole } = sevens) =>
  gameFromText(packageText({ ...whole, rules: { ...whole.rules, code: whole.rules.code + BRIEF } }));
