import { at, sum, times } from "../../base/lists.js";
import { isTelling, type PresenceEffect, shareOfAll, shareOfThirds } from "./presence.js";
import type { NumberedGame } from "./recorded-deals.js";
import { differenceOf } from "./unusual.js";

const GAMES_TO_WATCH = 3;

/**
 * For each effect, the pair's games in which the team went furthest that way from what the class made of the same
 * cards. A game with a fault would show the fault, and no play.
 */
export async function gamesToWatch(
  effects: readonly PresenceEffect[],
  teams: number,
  deals: AsyncIterable<NumberedGame[]>,
): Promise<number[][]> {
  const chosen = effects.map((effect) => ({ effect, best: [] as { number: number; surprise: number }[] }));
  for await (const deal of deals) {
    const seats = at(deal, 0).players.length;
    if (!isTelling(seats, teams)) continue;
    const usual = times(
      seats,
      (index) => sum(deal.map(({ ranks }) => shareOfAll(ranks, index))) / deal.length,
    );
    for (const { effect, best } of chosen) {
      for (const { number, players, substitutes, ranks, faults } of deal) {
        const [index, otherIndex] = [players.indexOf(effect.team), players.indexOf(effect.other)];
        if (index < 0 || otherIndex < 0 || substitutes || faults) continue;
        const lead = shareOfThirds(ranks, index, otherIndex) - at(usual, index);
        best.push({ number, surprise: Math.sign(differenceOf(effect)) * lead });
      }
      best.sort((a, b) => b.surprise - a.surprise).splice(GAMES_TO_WATCH);
    }
  }
  return chosen.map(({ best }) => best.map(({ number }) => number));
}
