// How far a hand is from four sets and a pair, and how many unseen tiles would bring it nearer.
import { at } from "../../../base/lists.js";
import type { Counts } from "../hands/ordinary.js";
import { countsOf, isHonour, KINDS, numberOf, placeOf, suitOf, SUITS } from "../tiles.js";
import type { Tile } from "../types.js";
import { BASE, goal, joined, keepableOf, keptTogether, type Shape } from "./shapes.js";

export interface Outlook {
  /** The tiles that it lacks: 1 when fishing. */
  distance: number;
  /** The unseen tiles that would lessen the distance. */
  chances: number;
}

/** A kind of tile, and what one of it adds to a shape. */
interface Digit {
  place: number;
  unit: Shape;
}

/** The three suits, and the honours, which are set three digits apart so that they make no chow. */
const LOTS: readonly Digit[][] = [
  ...SUITS.map((suit) =>
    KINDS.filter((tile) => suitOf(tile) === suit).map((tile) => ({
      place: placeOf(tile),
      unit: BASE ** (numberOf(tile) - 1),
    })),
  ),
  KINDS.filter(isHonour).map((tile, index) => ({ place: placeOf(tile), unit: BASE ** (3 * index) })),
];

function measure(concealed: readonly Tile[]) {
  const counts = countsOf(concealed);
  const whole = goal((concealed.length - 1) / 3, 1);
  const shapes = LOTS.map((lot) =>
    lot.reduce((shape, { place, unit }) => shape + unit * (counts[place] ?? 0), 0),
  );
  const keepables = shapes.map(keepableOf);
  const kept = keptTogether(at(keepables, 0), keepables.slice(1).reduce(joined), whole);
  return { whole, shapes, keepables, kept, distance: concealed.length + 1 - kept };
}

/** Much quicker than a whole outlook. */
export const distanceOf = (concealed: readonly Tile[]): number => measure(concealed).distance;

/** `concealed` are the tiles that are held between turns: 13, less three for each declared set. */
export function outlookOf(concealed: readonly Tile[], unseen: Counts): Outlook {
  const { whole, shapes, keepables, kept, distance } = measure(concealed);
  let chances = 0;
  LOTS.forEach((lot, index) => {
    const others = keepables.filter((_, other) => other !== index).reduce(joined);
    const shape = at(shapes, index);
    for (const { place, unit } of lot) {
      const copies = unseen[place] ?? 0;
      if (copies > 0 && keptTogether(keepableOf(shape + unit), others, whole) > kept) chances += copies;
    }
  });
  return { distance, chances };
}

/** A hand whose every chance is gone has to be rebuilt, so it is further off than it looks. */
export const stepsOf = ({ distance, chances }: Outlook): number => (chances > 0 ? distance : distance + 1);

/** Below 0 if the first is the better. */
export const compareOutlooks = (one: Outlook, other: Outlook): number =>
  stepsOf(one) - stepsOf(other) || other.chances - one.chances;
