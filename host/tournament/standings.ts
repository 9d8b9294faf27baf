import { compareText } from "../games/lists.js";
import { DealCollector, DealSample } from "./deal-statistics.js";

export interface Standing {
  team: string;
  /** Equal scores share a rank: 1, 2, 2, 4. */
  rank: number;
  /** The share of its opponents that the team beat, from 0 to 1. A tie counts half. */
  score: number;
  /** The ends of the score's 95% interval. */
  low: number;
  high: number;
  games: number;
}

/** Adds up games, in any order, in memory that does not grow with their number. */
export class Tally {
  private readonly deals: DealCollector;
  private readonly samples: Map<string, DealSample>;

  constructor(teams: readonly string[]) {
    this.deals = new DealCollector(teams.length);
    this.samples = new Map(teams.map((team) => [team, new DealSample()]));
  }

  add(deal: number, seating: readonly string[], ranks: readonly number[]): void {
    const result = this.deals.add(deal, seating, ranks);
    if (!result) return;
    for (const [team, sample] of this.samples) sample.add(result.seats, result.halfWins.get(team) ?? 0);
  }

  /** Over the deals whose games are all in. */
  standings(): Standing[] {
    const rows = [...this.samples].map(([team, sample]) => {
      const [score, margin] = [sample.mean(), sample.margin()];
      return {
        team,
        score,
        low: Math.max(0, score - margin),
        high: Math.min(1, score + margin),
        games: sample.games,
      };
    });
    return rows
      .map(({ team, ...row }) => ({
        team,
        rank: 1 + rows.filter(({ score }) => score > row.score).length,
        ...row,
      }))
      .sort((a, b) => a.rank - b.rank || compareText(a.team, b.team));
  }
}
