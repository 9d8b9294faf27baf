import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { collect, inParallel } from "../../../host/base/in-parallel.js";

function pool(width: number) {
  const tools: { isOpen: boolean; close(): Promise<void> }[] = [];
  function makeTool() {
    const tool = { isOpen: true, close: async () => void (tool.isOpen = false) };
    tools.push(tool);
    return tool;
  }
  return { width, makeTool, open: () => tools.map(({ isOpen }) => isOpen) };
}

test("results come in the items' order, from no more tools than asked for", async () => {
  const tools = pool(3);
  const delays = [30, 1, 20, 0, 5, 0, 10];
  expect(await collect(inParallel(delays, tools, (delay) => sleep(delay, delay)))).toEqual(delays);
  expect(tools.open()).toEqual([false, false, false]);
});

test("an error comes in its turn, and closes the tools", async () => {
  const tools = pool(2);
  const seen: number[] = [];
  const work = (item: number) => (item === 2 ? Promise.reject(new Error("second")) : sleep(20, item));
  const consume = async () => {
    for await (const item of inParallel([1, 2, 3], tools, work)) seen.push(item);
  };
  await expect(consume()).rejects.toThrow("second");
  expect([seen, tools.open()]).toEqual([[1], [false, false]]);
});

test("work does not run far ahead of a slow item", async () => {
  let started = 0;
  const items = Array.from({ length: 5000 }, (_, index) => index);
  const work = async (item: number) => (item === 0 ? sleep(50).then(() => started) : ++started);
  const results = await collect(inParallel(items, pool(2), work));
  expect(results).toHaveLength(5000);
  expect(results[0]).toBeLessThan(1000);
});
