import { GameNumRepBase, GameSpecialNum } from "MCPParam";

let rewards = [0, 0, 0];

export function setRewards(divisible: number, digit: number, both: number): void {
  rewards = [divisible, digit, both];
}

function hasDigit(number: number): boolean {
  return (
    number > 0 &&
    (number % GameNumRepBase === GameSpecialNum || hasDigit(Math.floor(number / GameNumRepBase)))
  );
}

export function reward(total: number): number {
  const [divisible, digit, both] = rewards;
  if (hasDigit(Math.abs(total))) return total % GameSpecialNum === 0 ? both : digit;
  return total % GameSpecialNum === 0 ? divisible : 0;
}
