import { collect } from "../base/in-order.js";
import { at, compareText } from "../base/lists.js";
import type { Game } from "../engine/game.js";
import { HOUSE_PREFIX, housePlayer, isHouseName } from "../players/house.js";
import type { Player } from "../players/player.js";
import type { Runner } from "../runner/types.js";
import { conditionsOf, type Settings } from "./settings/settings.js";
import { tableSizesFor } from "./tournament/attempt.js";
import type { TournamentResult } from "./tournament/result.js";
import { dealSeed, Schedule } from "./tournament/schedule.js";
import { Tally } from "./tournament/standings.js";

const SEED = "practice";
const DEALS = 30;

/** A small tournament against the house players, on the same deals for every player. A fault costs only its game. */
export async function practise(
  game: Game,
  settings: Settings,
  player: Player,
  runner: Runner,
): Promise<TournamentResult["standings"]> {
  // Every house player is tested to play the same games in a warm context.
  const house = game.housePlayers.map((name): Player => ({
    ...housePlayer(game, HOUSE_PREFIX + name),
    mode: "warm",
  }));
  const players = [player, ...house].sort((a, b) => compareText(a.team, b.team));
  const seatable = tableSizesFor(players.length, settings.tableSizes);
  const tableSizes = seatable.length > 0 ? seatable : [game.seatRange(settings.rules).min];
  const schedule = new Schedule({
    seed: SEED,
    deals: DEALS,
    largestBlock: DEALS,
    tableSizes,
    teams: players.length,
  });
  const conditions = conditionsOf(game, settings, { keepConsole: false });
  const tally = new Tally(players.map(({ team }) => team));
  const faulted: string[] = [];

  for (const batch of schedule.batches()) {
    const fixtures = schedule.seatings(batch).map((seating, index) => ({
      seed: dealSeed(SEED, batch.firstDeal + index),
      players: seating.map((place) => at(players, place)),
    }));
    for (const [index, { outcome }] of (await collect(runner.play(conditions, fixtures))).entries()) {
      const teams = at(fixtures, index).players.map(({ team }) => team);
      tally.add(batch.firstDeal + index, teams, outcome.ranks);
      faulted.push(...outcome.faults.map(({ seat }) => at(teams, seat - 1)));
    }
  }
  return tally.standings().map((row) => ({
    ...row,
    faults: faulted.filter((team) => team === row.team).length,
    ...(isHouseName(row.team) && { house: true as const }),
  }));
}
