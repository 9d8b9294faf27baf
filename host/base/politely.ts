import { setImmediate } from "node:timers/promises";

const LONGEST_STRETCH_MS = 10;

/** One for all loops, since short loops within a long one must take turns too. */
let lastPause = 0;

/** For a long computation in a process that also answers requests. Between two items, it lets those in. */
export async function* politely<Item>(items: Iterable<Item>, signal?: AbortSignal): AsyncGenerator<Item> {
  for (const item of items) {
    if (performance.now() - lastPause > LONGEST_STRETCH_MS) {
      await setImmediate();
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
    yield item;
  }
}
