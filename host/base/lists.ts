export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${list.length}`);
  return item;
}

/** Lists by seat start with seat 1. */
export const ofSeat = <Item>(list: readonly Item[], seat: number): Item => at(list, seat - 1);

/** The item at `index`, starting over at the end of the list. */
export const inTurn = <Item>(list: ArrayLike<Item>, index: number): Item => at(list, index % list.length);

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

/** Orders by UTF-16 code units. Unlike `localeCompare`, it is the same on every machine. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Parts to take from a list, leaving at least one item: all but one, then halves, then the ends. */
export function cuts<Item>(items: readonly Item[]): Item[][] {
  const { length } = items;
  const sizes = new Set([length - 1, Math.floor(length / 2), 1].filter((size) => size > 0 && size < length));
  return [...sizes].flatMap((size) => [items.slice(-size), items.slice(0, size)]);
}
