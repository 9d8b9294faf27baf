import { chowFrom, sorted, without } from "../tiles.js";
import type { Group, Tile } from "../types.js";

/** Every way to lay these tiles out as concealed sets and one pair, each way once, with the pair last. */
export function arrangementsOf(tiles: readonly Tile[]): Group[][] {
  const inOrder = sorted(tiles);
  const paired = new Set(inOrder.filter((tile, index) => tile === inOrder[index + 1]));
  return [...paired].flatMap((tile) =>
    setsOf(without(inOrder, tile, tile)).map((sets) => [...sets, concealed("pair", [tile, tile])]),
  );
}

/** The lowest tile begins a pung or a chow. No pung follows a chow of that tile, which would repeat a way. */
function setsOf(inOrder: readonly Tile[], lastChow?: Tile): Group[][] {
  const [lowest, , third] = inOrder;
  if (lowest === undefined) return [[]];
  const beginningWith = (set: Group): Group[][] =>
    setsOf(without(inOrder, ...set.tiles), set.kind === "chow" ? lowest : undefined).map((rest) => [
      set,
      ...rest,
    ]);
  const chow = chowFrom(lowest);
  const hasPung = third === lowest && lastChow !== lowest;
  return [
    ...(hasPung ? beginningWith(concealed("pung", [lowest, lowest, lowest])) : []),
    ...(chow?.every((tile) => inOrder.includes(tile)) ? beginningWith(concealed("chow", chow)) : []),
  ];
}

const concealed = (kind: Group["kind"], tiles: Tile[]): Group => ({ kind, tiles, isConcealed: true });
