/** How far work may run ahead of the result that is next in order. */
const LOOK_AHEAD = 512;

/** Works on up to `width` items at once, and yields the results in the items' order, so that none depends on the width. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const upcoming = items[Symbol.iterator]();
  const results: Promise<Result>[] = [];
  let underWay = 0;
  let isOver = false;

  function startMore(): void {
    while (!isOver && results.length < LOOK_AHEAD && underWay < width) {
      const next = upcoming.next();
      if (next.done) return;
      underWay++;
      const result = work(next.value);
      results.push(result);
      result.then(
        () => {
          underWay--;
          startMore();
        },
        // The consumer meets the error in its turn.
        () => (isOver = true),
      );
    }
  }

  try {
    startMore();
    for (let result = results.shift(); result; result = results.shift()) {
      yield await result;
      startMore();
    }
  } finally {
    isOver = true;
  }
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}
