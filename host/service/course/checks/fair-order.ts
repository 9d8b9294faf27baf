export interface Waiting {
  id: number;
  team: string;
  /** How often its check has run out of time. */
  tier: number;
}

export const isSlow = ({ tier }: Waiting): boolean => tier > 0;

/**
 * The order in which uploads are checked. Quick checks come before those that have proved slow. Within each
 * kind the teams take turns, the one served longest ago first, and each team's newest upload goes first.
 */
export function fairOrder<Item extends Waiting>(
  waiting: readonly Item[],
  lastServed: ReadonlyMap<string, number>,
): Item[] {
  const lines = new Map<string, Item[]>();
  for (const item of waiting.toSorted((a, b) => a.id - b.id)) {
    const key = `${isSlow(item)} ${item.team}`;
    lines.set(key, [item, ...(lines.get(key) ?? [])]);
  }
  // The lines are in the order of their first arrival, and the sort keeps that among equals.
  return [...lines.values()]
    .flatMap((line) => line.map((item, turn) => ({ item, turn, served: lastServed.get(item.team) ?? 0 })))
    .sort((a, b) => Number(isSlow(a.item)) - Number(isSlow(b.item)) || a.turn - b.turn || a.served - b.served)
    .map(({ item }) => item);
}
