import { isHonour, isTerminal } from "../tiles.js";
import type { Tile, WinningHand } from "../types.js";
import {
  countPungs,
  hasHonours,
  hasNoChows,
  hasOneSuit,
  isConcealedAndDrawn,
  isDragon,
  isWind,
  type Reading,
} from "./readings.js";

type LimitHands<Hand> = readonly [name: string, applies: (hand: Hand) => boolean][];

const GREEN: readonly Tile[] = ["2B", "3B", "4B", "6B", "8B", "GD"];

const BY_TILES: LimitHands<Reading> = [
  ["Four Kongs", ({ groups }) => groups.filter(({ kind }) => kind === "kong").length === 4],
  ["Buried Treasure", (hand) => hasNoChows(hand) && isConcealedAndDrawn(hand)],
  ["Concealed Clear Suit", (hand) => hasOneSuit(hand) && !hasHonours(hand) && isConcealedAndDrawn(hand)],
  ["Three Great Scholars", (hand) => countPungs(hand, isDragon) === 3 && hasNoChows(hand)],
  ["Four Blessings", (hand) => countPungs(hand, isWind) === 4],
  ["All Honours", ({ tiles }) => tiles.every(isHonour)],
  ["Heads and Tails", ({ tiles }) => tiles.every(isTerminal)],
  ["Imperial Jade", ({ tiles }) => tiles.every((tile) => GREEN.includes(tile))],
];

const BY_LUCK: LimitHands<WinningHand> = [
  ["Heaven's Blessing", ({ source }) => source === "deal"],
  ["Earth's Blessing", ({ source, isEastsFirstDiscard }) => source === "discard" && isEastsFirstDiscard],
  ["Kong upon Kong", ({ source, looseTiles }) => source === "loose" && looseTiles >= 2],
  ["Plum Blossom", ({ source, tile }) => source === "loose" && tile === "5D"],
  ["Moon from the Sea", ({ source, tile, isWallEmpty }) => source === "wall" && isWallEmpty && tile === "1D"],
  ["Carrying Pole", ({ source, tile }) => source === "robbed" && tile === "2B"],
];

const namesIn = <Hand>(table: LimitHands<Hand>, hand: Hand): string[] =>
  table.filter(([, applies]) => applies(hand)).map(([name]) => name);

/** The limit hands that four sets and a pair make. */
export const limitHandsByTiles = (hand: Reading): string[] => namesIn(BY_TILES, hand);

/** The limit hands that any complete hand makes, by how its last tile came. */
export const limitHandsByLuck = (hand: WinningHand): string[] => namesIn(BY_LUCK, hand);
