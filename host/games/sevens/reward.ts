import type { Constants, Rewards } from "./types.js";

type Numbers = Pick<Constants, "GameSpecialNum" | "GameNumRepBase">;

/** Zero is divisible. */
export function isDivisible(total: number, { GameSpecialNum }: Numbers): boolean {
  return total % GameSpecialNum === 0;
}

/** A negative total has the digits of its absolute value. */
export function holdsDigit(total: number, { GameSpecialNum, GameNumRepBase }: Numbers): boolean {
  for (let rest = Math.abs(total); rest > 0; rest = Math.floor(rest / GameNumRepBase)) {
    if (rest % GameNumRepBase === GameSpecialNum) return true;
  }
  return false;
}

export function rewardFor(total: number, rewards: Rewards, numbers: Numbers): number {
  if (isDivisible(total, numbers)) return holdsDigit(total, numbers) ? rewards[2] : rewards[0];
  return holdsDigit(total, numbers) ? rewards[1] : 0;
}

/** Why a total earns what it does, such as "17 holds the digit 7, but is not divisible by 7". */
export function explainReward(total: number, numbers: Numbers): string {
  const { GameSpecialNum: special, GameNumRepBase: base } = numbers;
  const written = base === 10 ? `${total}` : `${total}, written ${total.toString(base)} in base ${base},`;
  const [divisible, digit] = [`divisible by ${special}`, `the digit ${special}`];
  if (isDivisible(total, numbers)) {
    return holdsDigit(total, numbers)
      ? `${written} is ${divisible} and holds ${digit}, which earns reward 3 alone`
      : `${written} is ${divisible} and does not hold ${digit}, which earns reward 1`;
  }
  return holdsDigit(total, numbers)
    ? `${written} holds ${digit} and is not ${divisible}, which earns reward 2`
    : `${written} is not ${divisible} and does not hold ${digit}, which earns nothing`;
}
