import { builtInGames } from "../../dist/host/games/registry.js";

export const GAMES = builtInGames();
export const [sevens, nimmt, evolution, mahjong] = GAMES;
