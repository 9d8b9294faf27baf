import { showScore } from "../../base/decimal.js";
import type { StudentGrade, TeamGrade } from "./grades.js";

/** What a student is told beside the grade. It holds no text of a player's. */
export function feedbackFor({ team, league, overriddenFor }: StudentGrade): string {
  const sentences = [team ?? [], league ?? []].flat().map(feedbackOn);
  if (overriddenFor !== undefined) sentences.push("The staff set this grade by hand.");
  else if (league?.overriddenFor !== undefined)
    sentences.push(`The staff set the grade of ${league.title} by hand.`);
  return sentences.join(" ");
}

export function feedbackOn({ title, status, standing, reason, absence }: TeamGrade): string {
  if (absence === "late") return `${title} handed in too late for this tournament.`;
  if (absence) return `${title} was not on the roster when this tournament began.`;
  if (!standing) return status === "absent" ? `${title} handed in no player.` : `${title} was excluded.`;
  const score = `a score of ${showScore(standing.score)}`;
  if (status === "ranked") return `${title} ranked ${standing.rank} with ${score}.`;
  return `${title} was regraded${reason === undefined ? "" : ` (${reason})`}, and has ${score}.`;
}
