import { groupBy } from "../../../base/lists.js";

/** The order in which uploads get their verdicts. Teams take turns, the one served longest ago first, each with its newest. */
export function fairOrder<Item extends { id: number; team: string }>(
  waiting: readonly Item[],
  lastServed: ReadonlyMap<string, number>,
): Item[] {
  const lines = groupBy(
    waiting.toSorted((a, b) => a.id - b.id),
    ({ team }) => team,
  );
  // The lines are in the order of their first arrival, and the sort keeps that among equals.
  return [...lines.values()]
    .flatMap((line) =>
      line.toReversed().map((item, turn) => ({ item, turn, served: lastServed.get(item.team) ?? 0 })),
    )
    .sort((a, b) => a.turn - b.turn || a.served - b.served)
    .map(({ item }) => item);
}
