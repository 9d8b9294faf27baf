import { at } from "../../../base/lists.js";
import type { Move, Player } from "../types.js";
import { FORGETFUL } from "./forgetful.js";

const anyOf = <Item>(items: readonly Item[]): Item => at(items, Math.floor(Math.random() * items.length));

/** Gives any legal answer, so it may even pass a win. */
export default function random(): Player {
  return {
    ...FORGETFUL,
    TakeTurn: ({ tiles, kongs }) =>
      anyOf<Move>([
        ...tiles.map((tile) => ({ kind: "discard", tile }) as const),
        ...kongs.map((tile) => ({ kind: "kong", tile }) as const),
      ]),
    ClaimTile: ({ claims }) => anyOf(claims),
  };
}
