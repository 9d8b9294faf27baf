import { at } from "../../base/lists.js";
import type { Dragon, Suit, Tile, Wind } from "./types.js";

export const SEATS = 4;
export const COPIES = 4;

export const SUITS: readonly Suit[] = ["B", "C", "D"];
/** In the order of play. */
export const WINDS: readonly Wind[] = ["EW", "SW", "WW", "NW"];
export const DRAGONS: readonly Dragon[] = ["RD", "GD", "WD"];

/** The 34 kinds of tile, in their sorted order. */
export const KINDS: readonly Tile[] = [
  ...SUITS.flatMap((suit) =>
    ([1, 2, 3, 4, 5, 6, 7, 8, 9] as const).map((number) => `${number}${suit}` as const),
  ),
  ...WINDS,
  ...DRAGONS,
];

const FIRST_HONOUR = 9 * SUITS.length;
const PLACES = new Map<unknown, number>(KINDS.map((tile, place) => [tile, place]));
const SUIT_NAMES = ["Bamboos", "Characters", "Circles"];
const HONOUR_NAMES = [
  "East Wind",
  "South Wind",
  "West Wind",
  "North Wind",
  "Red Dragon",
  "Green Dragon",
  "White Dragon",
];

export const isTile = (value: unknown): value is Tile => PLACES.has(value);

/** Its place in `KINDS`. */
export const placeOf = (tile: Tile): number => PLACES.get(tile) ?? -1;

export const isHonour = (tile: Tile): boolean => placeOf(tile) >= FIRST_HONOUR;

/** Undefined for an honour. */
export const suitOf = (tile: Tile): Suit | undefined => SUITS[Math.floor(placeOf(tile) / 9)];

/** From 1 to 9, and 0 for an honour. */
export const numberOf = (tile: Tile): number => (isHonour(tile) ? 0 : (placeOf(tile) % 9) + 1);

export const isTerminal = (tile: Tile): boolean => numberOf(tile) === 1 || numberOf(tile) === 9;

export const isMajor = (tile: Tile): boolean => isHonour(tile) || isTerminal(tile);

/** The chow that begins with this tile, if one does. */
export function chowFrom(lowest: Tile): Tile[] | undefined {
  return isHonour(lowest) || numberOf(lowest) > 7
    ? undefined
    : KINDS.slice(placeOf(lowest), placeOf(lowest) + 3);
}

export const sorted = (tiles: readonly Tile[]): Tile[] => [...tiles].sort((a, b) => placeOf(a) - placeOf(b));

/** Takes one tile away for each that is named. */
export function without(tiles: readonly Tile[], ...leaving: readonly Tile[]): Tile[] {
  const rest = [...tiles];
  for (const tile of leaving) {
    if (!rest.includes(tile)) throw new RangeError(`There is no ${tile} among ${rest.join(" ")}`);
    rest.splice(rest.indexOf(tile), 1);
  }
  return rest;
}

/** How many there are of each kind, by its place. */
export function countsOf(tiles: readonly Tile[]): number[] {
  const counts = KINDS.map(() => 0);
  for (const tile of tiles) counts[placeOf(tile)] = at(counts, placeOf(tile)) + 1;
  return counts;
}

/** For people: "Bamboos 5" or "East Wind". */
export function nameOf(tile: Tile): string {
  const place = placeOf(tile);
  return isHonour(tile)
    ? at(HONOUR_NAMES, place - FIRST_HONOUR)
    : `${at(SUIT_NAMES, Math.floor(place / 9))} ${numberOf(tile)}`;
}

export const windOf = (seat: number, east: number): Wind => at(WINDS, (seat - east + SEATS) % SEATS);

export const seatAfter = (seat: number): number => (seat % SEATS) + 1;
