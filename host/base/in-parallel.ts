/** How far work may run ahead of the result that is next in order. */
const LOOK_AHEAD = 512;

/**
 * Runs `work` on the items with up to `width` tools at once, and yields the results in the items' order,
 * so that nothing depends on the width. The tools are closed when the consumer ends or leaves early,
 * and when `signal` aborts, which makes the work under way fail.
 */
export async function* inParallel<Item, Tool extends { close(): Promise<void> }, Result>(
  items: Iterable<Item>,
  { width, makeTool, signal }: { width: number; makeTool: () => Tool; signal?: AbortSignal | undefined },
  work: (item: Item, tool: Tool) => Promise<Result>,
): AsyncGenerator<Result> {
  const upcoming = items[Symbol.iterator]();
  const tools: Tool[] = [];
  const idle: Tool[] = [];
  const results: Promise<Result>[] = [];
  let isOver = false;

  function startMore(): void {
    while (!isOver && results.length < LOOK_AHEAD && (idle.length > 0 || tools.length < width)) {
      const next = upcoming.next();
      if (next.done) return;
      const tool = idle.pop() ?? makeTool();
      if (!tools.includes(tool)) tools.push(tool);
      const result = work(next.value, tool);
      results.push(result);
      result.then(
        () => {
          idle.push(tool);
          startMore();
        },
        // The consumer meets the error in its turn.
        () => (isOver = true),
      );
    }
  }

  async function closeTools(): Promise<void> {
    isOver = true;
    await Promise.all(tools.map((tool) => tool.close()));
  }
  const onAbort = (): void => void closeTools();

  signal?.throwIfAborted();
  signal?.addEventListener("abort", onAbort);
  try {
    startMore();
    for (let result = results.shift(); result; result = results.shift()) {
      yield await result;
      signal?.throwIfAborted();
      startMore();
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    await closeTools();
  }
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}
