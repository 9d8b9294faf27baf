import { at } from "../../base/lists.js";
import { DealCollector, DealSample, halfWinsOver } from "../tournament/deal-statistics.js";

/** All lists are in the order of the standings. */
export interface Analysis {
  /** How often the row's team beat the column's when they met, a tie counting half. null if they never met. */
  headToHead: (number | null)[][];
  tableSizes: number[];
  /** Each team's score at each of those sizes. */
  scoresByTableSize: number[][];
}

export interface RankedGame {
  deal: number;
  /** By seat, with null for a substitute. */
  teams: readonly (string | null)[];
  ranks: readonly number[];
}

/** `teams` are in the order of the standings. */
export async function analyse(
  teams: readonly string[],
  games: AsyncIterable<RankedGame> | Iterable<RankedGame>,
): Promise<Analysis> {
  const places = new Map(teams.map((team, place) => [team, place]));
  const meetings = teams.map(() => teams.map(() => ({ games: 0, halfWins: 0 })));
  const samples = teams.map((team) => ({ team, sample: new DealSample() }));
  const deals = new DealCollector(teams.length);

  for await (const { deal, teams: seated, ranks } of games) {
    const seats = seated.flatMap((team, seat) =>
      team === null ? [] : [{ place: places.get(team) ?? -1, rank: at(ranks, seat) }],
    );
    for (const own of seats) {
      for (const other of seats.filter((seat) => seat !== own)) {
        const meeting = at(at(meetings, own.place), other.place);
        meeting.games++;
        meeting.halfWins += halfWinsOver(own.rank, other.rank);
      }
    }
    const result = deals.add(deal, seated, ranks);
    if (!result) continue;
    for (const { team, sample } of samples) sample.add(result.seats, result.halfWins.get(team) ?? 0);
  }

  return {
    headToHead: meetings.map((row) =>
      row.map(({ games: met, halfWins }) => (met === 0 ? null : halfWins / met / 2)),
    ),
    tableSizes: at(samples, 0)
      .sample.meansByTableSize()
      .map(({ seats }) => seats),
    scoresByTableSize: samples.map(({ sample }) => sample.meansByTableSize().map(({ mean }) => mean)),
  };
}
