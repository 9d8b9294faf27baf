import { titleOf } from "../../../contest/grading/roster-teams.js";
import type { Standing } from "../../../contest/tournament/standings.js";
import { isHouseName } from "../../../players/house.js";
import type { Service } from "../service.js";
import { type Actor, type PracticeTerms, Refused } from "../types.js";

const ROUNDS_IN_TREND = 20;

export interface LadderRow extends Pick<Standing, "rank" | "score" | "low" | "high"> {
  /** Absent for another team on an anonymous ladder. */
  name?: string;
  isOwn: boolean;
  /** Only for its own team and the staff. */
  uploadId?: number | undefined;
  /** Its score in each round up to this one, with null where it did not play. */
  trend: (number | null)[];
  /** In the round before. */
  earlierRank?: number | undefined;
}

export interface LadderView {
  mode: PracticeTerms["ladder"];
  isPlaying: boolean;
  /** The newest, once there is one. */
  round?: { endedAt: string; deals: number; since: string; rows: LadderRow[] };
}

/** It has scores and nothing else: no game, no seed, and no word of faults. */
export function ladderView({ course, ladder }: Service, actor: Actor): LadderView {
  const { ladder: mode } = course.practiceTerms;
  const isStaff = actor.role === "staff";
  if (mode === "off" && !isStaff) throw new Refused("not-found", "This course has no ladder.");
  const rounds = course.ladderRounds.latest(ROUNDS_IN_TREND);
  const [latest] = rounds;
  if (!latest) return { mode, isPlaying: ladder.isPlaying };

  const { titles } = course;
  const byTeam = rounds.map(({ standings }) => new Map(standings.map((row) => [row.team, row])));
  const rows = latest.standings.map(({ team, rank, score, low, high, uploadId }): LadderRow => {
    const isOwn = !isStaff && team === actor.name;
    const isNamed = isStaff || isOwn || mode === "named" || isHouseName(team);
    return {
      ...{ rank, score, low, high, isOwn },
      ...(isNamed && { name: titleOf(titles, team) }),
      ...((isStaff || isOwn) && { uploadId }),
      trend: byTeam.map((round) => round.get(team)?.score ?? null).reverse(),
      earlierRank: byTeam[1]?.get(team)?.rank,
    };
  });
  // Equal scores are stored in the order of their names, which would hint at them.
  rows.sort((a, b) => a.rank - b.rank || a.low - b.low);
  const since = (rounds.at(-1) ?? latest).endedAt;
  return {
    mode,
    isPlaying: ladder.isPlaying,
    round: { endedAt: latest.endedAt, deals: latest.deals, since, rows },
  };
}
