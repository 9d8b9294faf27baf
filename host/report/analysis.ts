import { at } from "../games/lists.js";
import { DealCollector, DealSample, halfWinsOver } from "../tournament/deal-statistics.js";

/** All lists are in the order of the standings. */
export interface Analysis {
  /** For each team but the last, whether its lead over the next is beyond chance, at 95%. */
  isAheadOfNext: boolean[];
  /** How often the row's team beat the column's when they met, a tie counting half. null if they never met. */
  headToHead: (number | null)[][];
  tableSizes: number[];
  /** Each team's score at each of those sizes. */
  scoresByTableSize: number[][];
}

export interface RankedGame {
  deal: number;
  /** By seat. */
  teams: readonly string[];
  ranks: readonly number[];
}

/** `teams` are in the order of the standings. */
export async function analyse(
  teams: readonly string[],
  games: AsyncIterable<RankedGame> | Iterable<RankedGame>,
): Promise<Analysis> {
  const places = new Map(teams.map((team, place) => [team, place]));
  const meetings = teams.map(() => teams.map(() => ({ games: 0, halfWins: 0 })));
  const rows = teams.map((team, place) => ({
    team,
    next: teams[place + 1],
    own: new DealSample(),
    lead: new DealSample(),
  }));
  const deals = new DealCollector(teams.length);

  for await (const { deal, teams: seated, ranks } of games) {
    const seats = seated.map((team, seat) => ({ place: places.get(team) ?? -1, rank: at(ranks, seat) }));
    for (const own of seats) {
      for (const other of seats.filter((seat) => seat !== own)) {
        const meeting = at(at(meetings, own.place), other.place);
        meeting.games++;
        meeting.halfWins += halfWinsOver(own.rank, other.rank);
      }
    }
    const result = deals.add(deal, seated, ranks);
    if (!result) continue;
    const halfWinsOf = (team = ""): number => result.halfWins.get(team) ?? 0;
    for (const { team, next, own, lead } of rows) {
      own.add(result.seats, halfWinsOf(team));
      // Both held the same hands, so their difference in each deal says more than their two intervals do.
      lead.add(result.seats, halfWinsOf(team) - halfWinsOf(next));
    }
  }

  return {
    isAheadOfNext: rows.slice(0, -1).map(({ lead }) => lead.mean() > lead.margin()),
    headToHead: meetings.map((row) =>
      row.map(({ games: met, halfWins }) => (met === 0 ? null : halfWins / met / 2)),
    ),
    tableSizes: at(rows, 0)
      .own.meansByTableSize()
      .map(({ seats }) => seats),
    scoresByTableSize: rows.map(({ own }) => own.meansByTableSize().map(({ mean }) => mean)),
  };
}
