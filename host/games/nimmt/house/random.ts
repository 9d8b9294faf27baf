import { at } from "../../../base/lists.js";
import type { Player } from "../types.js";
import { housePlayer } from "./house-player.js";

const anyOf = <Item>(items: readonly Item[]): Item => at(items, Math.floor(Math.random() * items.length));

/** Plays any card, and takes any stack. */
export default function random(): Player {
  return { ...housePlayer(anyOf), ChooseStack: anyOf };
}
