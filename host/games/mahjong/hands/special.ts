// The three special hands. Each is thirteen fixed tiles, and one more of any of their kinds.
import { countsOf, isMajor, isTerminal, KINDS, placeOf, suitOf, SUITS, WINDS } from "../tiles.js";
import type { Tile } from "../types.js";
import type { Counts } from "./ordinary.js";

export type SpecialHand = "Wriggly Snake" | "Unique Wonder" | "Gates of Heaven";

function pattern(name: SpecialHand, thirteen: readonly Tile[]) {
  return { name, places: [...new Set(thirteen)].map(placeOf), least: countsOf(thirteen) };
}

const ONE_TO_NINE = SUITS.map((suit) => KINDS.filter((tile) => suitOf(tile) === suit));
const tripleEnds = (tile: Tile): Tile[] => (isTerminal(tile) ? [tile, tile, tile] : [tile]);

const PATTERNS = [
  ...ONE_TO_NINE.map((run) => pattern("Wriggly Snake", [...run, ...WINDS])),
  pattern("Unique Wonder", KINDS.filter(isMajor)),
  ...ONE_TO_NINE.map((run) => pattern("Gates of Heaven", run.flatMap(tripleEnds))),
];

/** `counts` are of a hand's concealed tiles. With a declared set they are too few for any special hand. */
export function specialHandOf(counts: Counts): SpecialHand | undefined {
  return PATTERNS.find(({ places, least }) => {
    let size = 0;
    for (const place of places) {
      const held = counts[place] ?? 0;
      if (held < (least[place] ?? 0)) return false;
      size += held;
    }
    return size === 14;
  })?.name;
}
