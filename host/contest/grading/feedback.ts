import { showScore } from "../../base/decimal.js";
import type { StudentGrade, TeamGrade } from "./grades.js";

/** What a student is told beside the grade. It holds no text of a player's. */
export function feedbackFor({ team, league, overriddenFor }: StudentGrade): string {
  const sentences = [team ?? [], league ?? []].flat().map(feedbackOn);
  return [...sentences, ...(overriddenFor === undefined ? [] : ["The staff set this grade by hand."])].join(
    " ",
  );
}

export function feedbackOn({ title, status, standing, reason }: TeamGrade): string {
  if (!standing) return status === "absent" ? `${title} handed in no player.` : `${title} was excluded.`;
  const score = `a score of ${showScore(standing.score)}`;
  if (status === "ranked") return `${title} ranked ${standing.rank} with ${score}.`;
  return `${title} was regraded${reason === undefined ? "" : ` (${reason})`}, and has ${score}.`;
}
