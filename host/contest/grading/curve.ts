import { settled } from "../../base/decimal.js";
import { at } from "../../base/lists.js";

export type Curve = readonly (readonly [score: number, grade: number])[];

/** Linear between the curve's points, and flat beyond them. */
export function onCurve(curve: Curve, score: number): number {
  const next = curve.findIndex(([from]) => from > score);
  if (next <= 0) return at(curve, next === 0 ? 0 : curve.length - 1)[1];
  const [[fromScore, fromGrade], [toScore, toGrade]] = [at(curve, next - 1), at(curve, next)];
  return settled(fromGrade + ((score - fromScore) / (toScore - fromScore)) * (toGrade - fromGrade));
}

export const bestGrade = (curve: Curve): number => Math.max(...curve.map(([, grade]) => grade));

/** The most grade points that one unit of score can be worth. */
export function steepestSlope(curve: Curve): number {
  const slopes = curve.slice(1).map(([score, grade], index) => {
    const [fromScore, fromGrade] = at(curve, index);
    return Math.abs(grade - fromGrade) / (score - fromScore);
  });
  return Math.max(0, ...slopes);
}
