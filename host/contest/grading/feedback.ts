import type { StudentGrade, TeamGrade } from "./grades.js";

/** What a student is told beside the grade. It holds no text of a player's. */
export function feedbackFor({ team, league, overriddenFor }: StudentGrade): string {
  const sentences = [team ?? [], league ?? []].flat().map(feedbackOn);
  return [...sentences, ...(overriddenFor === undefined ? [] : ["The staff set this grade by hand."])].join(
    " ",
  );
}

export function feedbackOn({ team, status, standing, reason }: TeamGrade): string {
  if (!standing) return status === "absent" ? `${team} handed in no player.` : `${team} was excluded.`;
  const score = `a score of ${standing.score.toFixed(3)}`;
  if (status === "ranked") return `${team} ranked ${standing.rank} with ${score}.`;
  return `${team} was regraded${reason === undefined ? "" : ` (${reason})`}, and has ${score}.`;
}
