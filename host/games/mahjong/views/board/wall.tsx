import type { VNode } from "preact";
import type { Position } from "../position.js";
import type { Side } from "./sides.js";
import { DEAD_TILES, type Stack, STACKS, stacksOf } from "./stacks.js";

const STACKS_A_SIDE = 17;
/** No dice are thrown, so the break is always this many stacks into East's side. */
const BREAK = 9;
/** Tiles are taken clockwise, against the order of play. */
const CLOCKWISE: readonly Side[] = ["far", "right", "self", "left"];

/** A stack seen from above, in a square of 200. Places count clockwise from the far left corner. */
function outline(place: number): string {
  const along = 10 * (place % STACKS_A_SIDE);
  switch (Math.floor(place / STACKS_A_SIDE)) {
    case 0:
      return `M${8 + along} 6h8v12h-8z`;
    case 1:
      return `M180 ${6 + along}h12v8h-12z`;
    case 2:
      return `M${184 - along} 180h8v12h-8z`;
    default:
      return `M8 ${184 - along}h12v8H8z`;
  }
}

export function Wall({ position, eastSide }: { position: Position; eastSide: Side }): VNode {
  const start = CLOCKWISE.indexOf(eastSide) * STACKS_A_SIDE + BREAK;
  const stacks = stacksOf(position);
  const pathOf = (has: (stack: Stack) => boolean): string =>
    stacks.map((stack, index) => (has(stack) ? outline((start + index) % STACKS) : "")).join("");
  const label = `The wall: ${position.liveTiles} live, and ${DEAD_TILES} in the dead wall`;
  return (
    <svg class="mj-wall" viewBox="0 0 200 200" role="img" aria-label={label}>
      <path class="mj-gone" d={pathOf(({ height }) => height === 0)} />
      {[1, 2].map((level) => (
        <g class={`mj-level-${level}`} transform={`translate(0 ${3 - 3 * level})`}>
          <path class="mj-edge" transform="translate(0 2)" d={pathOf(({ height }) => height >= level)} />
          <path class="mj-live" d={pathOf(({ height, isDead }) => height >= level && !isDead)} />
          <path class="mj-dead" d={pathOf(({ height, isDead }) => height >= level && isDead)} />
        </g>
      ))}
    </svg>
  );
}
