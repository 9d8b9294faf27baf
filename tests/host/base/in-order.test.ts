import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { collect, inOrder } from "../../../host/base/in-order.js";

test("results come in the items' order, with no more under way than asked for", async () => {
  const delays = [30, 1, 20, 0, 5, 0, 10];
  let [underWay, most] = [0, 0];
  async function work(delay: number) {
    most = Math.max(most, ++underWay);
    await sleep(delay);
    underWay--;
    return delay;
  }
  expect([await collect(inOrder(delays, 3, work)), most]).toEqual([delays, 3]);
});

test("an error comes in its turn, and nothing is begun after it", async () => {
  const [begun, seen]: number[][] = [[], []];
  const work = (item: number) =>
    begun.push(item) === 2 ? Promise.reject(new Error("second")) : sleep(20, item);
  const consume = async () => {
    for await (const item of inOrder([1, 2, 3], 2, work)) seen.push(item);
  };
  await expect(consume()).rejects.toThrow("second");
  expect([seen, begun]).toEqual([[1], [1, 2]]);
});

test("work does not run far ahead of a slow item", async () => {
  let started = 0;
  const items = Array.from({ length: 5000 }, (_, index) => index);
  const work = async (item: number) => (item === 0 ? sleep(50).then(() => started) : ++started);
  const results = await collect(inOrder(items, 2, work));
  expect(results).toHaveLength(5000);
  expect(results[0]).toBeLessThan(1000);
});
