import { at, times } from "../../base/lists.js";
import { drive } from "../../engine/drivers.js";
import type { Game } from "../../engine/game.js";
import { referee } from "../../engine/referee.js";
import { dealFromSeed, randomSeat } from "../../engine/seeds.js";
import type { Settings } from "../settings/settings.js";
import { DealSample, halfWinsOf, roundedQuantile, type Score } from "../tournament/deal-statistics.js";

export interface SeatScores {
  seats: number;
  games: number;
  /** By seat, with 95% intervals. Without an advantage, each would be 0.5. */
  scores: Omit<Score, "games">[];
}

/** When all play at random, in as many games at each table size as a tournament has deals. */
export function seatAdvantage(game: Game, { rules, tableSizes }: Settings, seed: string): SeatScores[] {
  const sizes = [...new Set(tableSizes)];
  const games = Math.min(1000, game.defaults.deals);
  return sizes.map((seats) => {
    const samples = times(seats, () => new DealSample());
    for (let number = 1; number <= games; number++) {
      const own = `${seed}/seats/${number}`;
      const setup = { game, seats, seed: own, deal: dealFromSeed(game, rules, seats, own) };
      const { ranks } = drive(
        referee(setup),
        times(seats, (index) => randomSeat(own, index + 1)),
      );
      // A sample expects a deal's games in every seat, so one game stands for them all.
      ranks.forEach((_, index) => at(samples, index).add(seats, seats * halfWinsOf(ranks, index)));
    }
    const scores = samples
      .map((sample) => sample.score(roundedQuantile))
      .map(({ score, low, high }) => ({ score, low, high }));
    return { seats, games, scores };
  });
}
