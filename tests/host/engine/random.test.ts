import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { times } from "../../../host/base/lists.js";
import { Random } from "../../../host/engine/public/random.js";

test("a stream is SHA-512 of its labels and a counter, as recorded runs rely on", () => {
  const random = new Random("seed", "deal", 3);
  const words = times(17, () => random.word());
  const block = (counter: number) => createHash("sha512").update(`["seed","deal",3]${counter}`).digest();
  expect([words[0], words[15], words[16]]).toEqual([
    block(0).readUInt32BE(0),
    block(0).readUInt32BE(60),
    block(1).readUInt32BE(0),
  ]);
});

test("labels do not run together", () => {
  const firsts = [["a", "bc"], ["ab", "c"], ["abc"], ["a", 1], ["a", "1"]].map((labels) =>
    new Random(...labels).word(),
  );
  expect(new Set(firsts).size).toBe(firsts.length);
});

test("every order of a shuffle is as likely as the others", () => {
  const random = new Random("shuffles");
  const counts = new Map<string, number>();
  for (const order of times(24_000, () => random.shuffled([..."abcd"]).join("")))
    counts.set(order, (counts.get(order) ?? 0) + 1);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});

test("a range that does not divide 2^32 is not biased towards its start", () => {
  const random = new Random("bias");
  const inFirstThird = times(3000, () => random.below(3 * 2 ** 30)).filter(
    (number) => number < 2 ** 30,
  ).length;
  expect(inFirstThird / 3000).toBeCloseTo(1 / 3, 1);
});
