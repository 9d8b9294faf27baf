// A curve as staff type it, such as "0.3: 60, 0.7: 100".
import type { Curve } from "../../../contest/grading/curve.js";

const POINT = /^\s*(-?\d*\.?\d+)\s*:\s*(-?\d*\.?\d+)\s*$/;

export const showCurve = (curve: Curve): string => curve.map((point) => point.join(": ")).join(", ");

export function parseCurve(text: string): [score: number, grade: number][] {
  return text
    .replace(/,\s*$/, "")
    .split(",")
    .map((point) => {
      const [, score, grade] = POINT.exec(point) ?? [];
      if (grade !== undefined) return [Number(score), Number(grade)];
      throw new Error(
        `“${point.trim()}” is no point of a curve. Write a score and its grade, as in 0.7: 100, with a comma between two points.`,
      );
    });
}
