// What a team sees of its uploads' practice.
import { ofSeat } from "../../../base/lists.js";
import type { Score } from "../../../contest/tournament/deal-statistics.js";
import type { Standing } from "../../../contest/tournament/standings.js";
import { type FunctionTime, reportGame, seenFrom } from "../../../engine/transcript.js";
import { isHouseName } from "../../../players/house.js";
import type { Course } from "../course.js";
import { practiceOpponents } from "../staff-players.js";
import { type Findings, Refused, type Team, type Upload } from "../types.js";
import type { OwnGame, TableChoice } from "../workbench/types.js";

export interface PracticeHistory {
  /** The oldest first. All are on the course's present settings, and on the same deals. */
  uploads: (Score & { id: number })[];
  house: Standing[];
}

export interface ReviewView {
  worstGames: (TableChoice & { rank: number; hasFaulted: boolean })[];
  /** The mean of a game. */
  profile: FunctionTime[];
}

export function practiceHistory(course: Course, team: Team): PracticeHistory {
  const { uploads, settingsSource } = course;
  const practised = uploads.practiceOf(team, settingsSource.version);
  return {
    uploads: practised.flatMap(({ id, practice }) =>
      practice
        .filter((row) => !isHouseName(row.team))
        .map(({ score, low, high, games }) => ({ id, score, low, high, games })),
    ),
    house: [
      ...(practised.at(-1)?.practice.filter((row) => isHouseName(row.team)) ?? []),
      ...practiceOpponents(course).flatMap(({ verdict }) => verdict?.practice ?? []),
    ],
  };
}

export function reviewView({ worstGames, profile }: Required<Findings>["review"]): ReviewView {
  return {
    profile,
    worstGames: worstGames.map(({ seat, game: { seed, teams, outcome } }) => ({
      ...{ seed, seat, opponents: teams.toSpliced(seat - 1, 1) },
      rank: ofSeat(outcome.ranks, seat),
      hasFaulted: outcome.faults.some((fault) => fault.seat === seat),
    })),
  };
}

/** `number` is from 1, the worst. */
export function worstGame(course: Course, { id }: Upload, number: number): OwnGame {
  const { review } = course.uploads.findings(id);
  const worst = review?.worstGames[number - 1];
  const game = review && course.games.get(review.gameHash);
  if (!worst || !game) throw new Refused("not-found", `Upload ${id} has no practice game ${number}.`);
  return { report: seenFrom(game, reportGame(game, worst.game), [worst.seat]), seat: worst.seat };
}
