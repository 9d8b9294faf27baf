import { at } from "../../../../base/lists.js";
import { SEATS } from "../../tiles.js";

/** In the order of play, which is anticlockwise. */
const SIDES = ["self", "right", "far", "left"] as const;

export type Side = (typeof SIDES)[number];

export const sideOf = (seat: number, viewer: number): Side => at(SIDES, (seat - viewer + SEATS) % SEATS);
