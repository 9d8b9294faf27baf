// How much of a winning hand some tiles already are.
import { times } from "../../../base/lists.js";

/**
 * Tiles that may join in chows, as one number: a digit in base 5 counts each kind, the lowest kind last.
 * So 1 1 2 4 of a suit is 1012. A number is quick to change and to look up.
 */
export type Shape = number;
export const BASE = 5;

/** The most tiles that can be kept towards so many sets, with or without the pair: see `goal`. */
export type Keepable = readonly number[];

/** A place in a `Keepable`. Goals add up: `goal(1, 0) + goal(2, 1)` is `goal(3, 1)`. */
export const goal = (sets: number, pairs: 0 | 1): number => 2 * sets + pairs;

const GOALS = goal(4, 1) + 1;
const NOTHING: Keepable = times(GOALS, () => 0);
const known = new Map<Shape, Keepable>([[0, NOTHING]]);

export function keepableOf(shape: Shape): Keepable {
  let keepable = known.get(shape);
  if (!keepable) known.set(shape, (keepable = fromPieces(shape) ?? workOut(shape)));
  return keepable;
}

/** No set spans two missing kinds, so a shape falls apart there, into small ones that are soon all known. */
function fromPieces(shape: Shape): Keepable | undefined {
  if (shape % BASE === 0) return keepableOf(shape / BASE);
  for (let unit = BASE; unit < shape; unit *= BASE) {
    const low = shape % (unit * BASE * BASE);
    if (low < unit) return joined(keepableOf(low), keepableOf(shape - low));
  }
  return undefined;
}

/** The lowest tile is thrown away, or goes with all that it can into a pung, a chow or the pair. */
function workOut(shape: Shape): Keepable {
  const copies = shape % BASE;
  const best = [...keepableOf(shape - 1)];
  function keep(part: number, tiles: number, taken: Shape): void {
    const rest = keepableOf(shape - taken);
    for (let whole = part; whole < GOALS; whole++) {
      if (includes(whole, part)) best[whole] = Math.max(best[whole] ?? 0, tiles + (rest[whole - part] ?? 0));
    }
  }
  const holds = (step: number): number => Math.min(1, Math.floor(shape / BASE ** step) % BASE);
  keep(goal(0, 1), Math.min(copies, 2), Math.min(copies, 2));
  keep(goal(1, 0), Math.min(copies, 3), Math.min(copies, 3));
  keep(goal(1, 0), 1 + holds(1) + holds(2), 1 + holds(1) * BASE + holds(2) * BASE ** 2);
  return best;
}

/** A goal without the pair has no part with it. */
const includes = (whole: number, part: number): boolean => part % 2 <= whole % 2;

/** The most tiles that two lots can keep towards one goal, shared out between them in the best way. */
export function keptTogether(one: Keepable, other: Keepable, whole: number): number {
  let most = 0;
  for (let part = 0; part <= whole; part++) {
    if (includes(whole, part)) most = Math.max(most, (one[part] ?? 0) + (other[whole - part] ?? 0));
  }
  return most;
}

export const joined = (one: Keepable, other: Keepable): Keepable =>
  NOTHING.map((_, whole) => keptTogether(one, other, whole));
