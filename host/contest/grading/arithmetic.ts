// How a grade came about, in sentences that can be checked with a calculator.
import { decimal, showGrade } from "../../base/decimal.js";
import { at } from "../../base/lists.js";
import { asHouseName } from "../../players/house.js";
import type { Settings } from "../settings/settings.js";
import type { TournamentResult } from "../tournament/result.js";
import type { Curve } from "./curve.js";
import { feedbackOn } from "./feedback.js";
import { gradingOf, type StudentGrade, type TeamGrade } from "./grades.js";

type Policy = Settings["grades"];

/** With fewer digits, a steep curve's sums would not come out. */
const exactly = (score: number): string => decimal(score, 5);

export function arithmeticOf(
  { team, league, grade, overriddenFor }: StudentGrade,
  result: TournamentResult,
  policy: Policy,
): string[] {
  const steps = [team ?? [], league ?? []].flat().flatMap((part) => stepsOf(part, result, policy));
  if (overriddenFor !== undefined)
    return [
      ...steps,
      `The staff set the grade to ${showGrade(grade ?? 0)} by hand, because: ${overriddenFor}`,
    ];
  if (!team || !league) return steps;
  const [own, shared] = [1 - policy.leagueWeight, policy.leagueWeight].map((weight) =>
    Number(weight.toPrecision(12)),
  );
  return [
    ...steps,
    `Together: ${own} × ${showGrade(team.grade)} + ${shared} × ${showGrade(league.grade)} = ${showGrade(grade ?? 0)}.`,
  ];
}

function stepsOf(part: TeamGrade, result: TournamentResult, policy: Policy): string[] {
  const { title, standing, grade, overriddenFor } = part;
  const byHand =
    overriddenFor === undefined
      ? []
      : [`The staff set the grade of ${title} to ${showGrade(grade)} by hand, because: ${overriddenFor}`];
  if (!standing)
    return [`${feedbackOn(part)} The grade for that is ${showGrade(policy.excluded)}.`, ...byHand];

  const anchor = result.standings.find(
    ({ team }) => policy.anchor !== null && team === asHouseName(policy.anchor),
  );
  const read = anchor ? 0.5 + standing.score - anchor.score : standing.score;
  const gradeAt = gradingOf(result, policy);
  const ends = [standing.low, standing.high]
    .map(gradeAt)
    .sort((a, b) => a - b)
    .map(showGrade);
  return [
    feedbackOn(part),
    ...(anchor
      ? [
          `The anchor is ${anchor.team}, so the curve is read at 0.5 + ${exactly(standing.score)} − ${exactly(anchor.score)} = ${exactly(read)}.`,
        ]
      : []),
    `${onCurveAt(policy.curve, read)} ${showGrade(gradeAt(standing.score))}. The score's 95% interval would give ${ends.join(" to ")}.`,
    ...byHand,
  ];
}

function onCurveAt(curve: Curve, score: number): string {
  const next = curve.findIndex(([from]) => from > score);
  if (next <= 0) {
    const [end] = at(curve, next === 0 ? 0 : curve.length - 1);
    return `The curve is flat ${next === 0 ? "below" : "from"} ${end}, so ${exactly(score)} gives`;
  }
  const [[fromScore, fromGrade], [toScore, toGrade]] = [at(curve, next - 1), at(curve, next)];
  return `On the curve: ${fromGrade} + (${exactly(score)} − ${fromScore}) / (${toScore} − ${fromScore}) × (${toGrade} − ${fromGrade}) =`;
}
