// What a total earns.
import { GameNumRepBase, GameSpecialNum } from "MCPParam";

const points = { divisible: 0, digit: 0, both: 0 };

export function InitRewardPoints(divisible: number, digit: number, both: number): void {
  Object.assign(points, { divisible, digit, both });
}

export function earnedBy(total: number): number {
  const digits = Array.from(Math.abs(total).toString(GameNumRepBase), (digit) =>
    parseInt(digit, GameNumRepBase),
  );
  const isDivisible = total % GameSpecialNum === 0;
  if (digits.includes(GameSpecialNum)) return isDivisible ? points.both : points.digit;
  return isDivisible ? points.divisible : 0;
}
