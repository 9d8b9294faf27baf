// The terminal and the page say these alike.
import { plural, showPercent } from "../../base/show.js";

export const HEADINGS = {
  pairs: "Pairs of teams",
  outside: "Teams and public or earlier code",
  leaguePairs: "Leagues and their own teams",
};

export const NO_VERDICT =
  "These are pairs to look at, not findings. A figure says how much of the shorter player's code the other has too. It says neither why, nor who wrote it.";

export const NOTHING_SHARED = "None shares any code that counts.";

/** With fewer, the median may be a copy's own figure. */
const TEAMS_FOR_MEDIAN = 10;

export function summaryOf({
  teams,
  medianClosest,
}: {
  teams: readonly string[];
  medianClosest: number;
}): string {
  const compared = `Compared ${plural(teams.length, "team")}.`;
  if (teams.length < TEAMS_FOR_MEDIAN) return compared;
  return `${compared} A typical team's closest classmate is at ${showPercent(medianClosest)}.`;
}
