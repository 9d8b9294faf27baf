import { at, compareText } from "../../base/lists.js";
import { DealCollector, fullQuantile, PairedSamples, type Score } from "./deal-statistics.js";

/** With fewer, even winning every deal happens by chance more than once in twenty. */
const DEALS_TO_SEPARATE = 6;

export interface Standing extends Score {
  team: string;
  /** Equal scores share a rank: 1, 2, 2, 4. */
  rank: number;
  /** Whether its lead over the next row is beyond chance, at 95%. null in the last row. */
  isAheadOfNext: boolean | null;
}

/** Adds up games, in any order, in memory that does not grow with their number. */
export class Tally {
  private readonly collector: DealCollector;
  private readonly samples: PairedSamples;

  constructor(
    private readonly teams: readonly string[],
    private readonly quantile = fullQuantile,
  ) {
    this.collector = new DealCollector(teams.length);
    this.samples = new PairedSamples(teams.length);
  }

  /** The deals whose games are all in. Only they count. */
  get deals(): number {
    return this.samples.deals;
  }

  /** `seating` has null for a substitute. */
  add(deal: number, seating: readonly (string | null)[], ranks: readonly number[]): void {
    const result = this.collector.add(deal, seating, ranks);
    if (!result) return;
    this.samples.add(
      result.seats,
      this.teams.map((team) => result.halfWins.get(team) ?? 0),
    );
  }

  /** Half the width of the widest 95% interval. */
  widestMargin(): number {
    return Math.max(...this.teams.map((_, place) => this.samples.of(place).margin(this.quantile)));
  }

  standings(): Standing[] {
    const rows = this.teams
      .map((team, place) => ({ team, place, ...this.samples.of(place).score(this.quantile) }))
      .sort((a, b) => b.score - a.score || compareText(a.team, b.team));
    return rows.map(({ team, place, ...figures }, index) => ({
      team,
      rank: 1 + rows.findIndex(({ score }) => score === figures.score),
      ...figures,
      isAheadOfNext: index === rows.length - 1 ? null : this.isAhead(place, at(rows, index + 1).place),
    }));
  }

  /** Both held the same hands, so their difference in each deal says more than their two intervals do. */
  private isAhead(place: number, other: number): boolean {
    const lead = this.samples.difference(place, other);
    return this.deals >= DEALS_TO_SEPARATE && lead.mean() > lead.margin(this.quantile);
  }
}
