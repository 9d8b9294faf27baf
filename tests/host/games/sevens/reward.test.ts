import fc from "fast-check";
import { expect, test } from "vitest";
import { explainReward, rewardFor } from "../../../../host/games/sevens/reward.js";

const numbers = (GameSpecialNum = 7, GameNumRepBase = 10) => ({ GameSpecialNum, GameNumRepBase });

test.each([
  ["neither earns nothing", 15, 0],
  ["a multiple earns reward 1", 14, 1],
  ["the digit earns reward 2", 17, 2],
  ["the digit counts in any place", 712, 2],
  ["the digit counts once, however often", 177, 2],
  ["both earn reward 3 alone", 70, 3],
  ["7 itself is both", 7, 3],
  ["zero is divisible", 0, 1],
  ["a negative multiple is divisible", -21, 1],
  ["a negative total has the digits of its absolute value", -17, 2],
  ["a negative total is not read modulo the base", -13, 0],
])("%s", (_rule, total, reward) => {
  expect(rewardFor(total, [1, 2, 3], numbers())).toBe(reward);
});

test("in any base, the digits are those that the total is written with", () => {
  const cases = fc
    .integer({ min: 3, max: 16 })
    .chain((base) =>
      fc.tuple(
        fc.integer({ min: -6000, max: 6000 }),
        fc.integer({ min: 2, max: Math.min(9, base - 1) }),
        fc.constant(base),
      ),
    );
  fc.assert(
    fc.property(cases, ([total, special, base]) => {
      const expected =
        Number(Number.isInteger(total / special)) + 2 * Number(total.toString(base).includes(`${special}`));
      expect(rewardFor(total, [1, 2, 3], numbers(special, base))).toBe(expected);
      expect(explainReward(total, numbers(special, base))).toContain(
        expected === 0 ? "nothing" : `reward ${expected}`,
      );
    }),
    { numRuns: 2000 },
  );
});
