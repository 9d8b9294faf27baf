import { builtInGames } from "../../host/games/registry.js";

export const GAMES = builtInGames();
export const [sevens, nimmt, evolution, mahjong] = GAMES;

/** With one trial of each scenario, for the tests that only pass through qualification on their way. */
export const briefly = (game = sevens) => ({
  ...game,
  scenarios: game.scenarios.map((scenario) => ({ ...scenario, games: 1 })),
});
