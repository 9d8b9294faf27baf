import { expect, test, vi } from "vitest";
import { politely } from "../../../host/base/politely.js";

test("other work runs between items that take long", async () => {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const events: unknown[] = [];
  for await (const item of politely([1, 2])) {
    events.push(item);
    if (item === 1) setImmediate(() => events.push("a request"));
    now += 20;
  }
  clock.mockRestore();
  expect(events).toEqual([1, "a request", 2]);
});
