import { isMajor } from "../tiles.js";
import type { Scoring, Tile } from "../types.js";
import {
  countPungs,
  hasHonours,
  hasNoChows,
  hasOneSuit,
  isConcealedAndDrawn,
  isDragon,
  isWind,
  type Reading,
  tileOf,
} from "./readings.js";

const hasPung = ({ pungs }: Reading, tile: Tile): boolean => pungs.map(tileOf).includes(tile);

const hasPlainPair = ({ pair, ownWind, roundWind }: Reading): boolean =>
  !isDragon(pair) && pair !== ownWind && pair !== roundWind;

/** They all add up. A kong counts as a pung. */
const DOUBLES: readonly [reason: string, doubles: number, applies: (hand: Reading) => boolean][] = [
  ["Set of Red Dragons", 1, (hand) => hasPung(hand, "RD")],
  ["Set of Green Dragons", 1, (hand) => hasPung(hand, "GD")],
  ["Set of White Dragons", 1, (hand) => hasPung(hand, "WD")],
  ["Set of own wind", 1, (hand) => hasPung(hand, hand.ownWind)],
  ["Set of the round wind", 1, (hand) => hasPung(hand, hand.roundWind)],
  ["Two sets and a pair of dragons", 1, (hand) => countPungs(hand, isDragon) === 2 && isDragon(hand.pair)],
  ["Three sets of dragons", 2, (hand) => countPungs(hand, isDragon) === 3],
  ["Three sets and a pair of winds", 1, (hand) => countPungs(hand, isWind) === 3 && isWind(hand.pair)],
  ["Three concealed pungs or kongs", 1, ({ pungs }) => pungs.filter((pung) => pung.isConcealed).length >= 3],
  ["Four chows and a plain pair", 1, (hand) => hand.pungs.length === 0 && hasPlainPair(hand)],
  ["No chows", 1, hasNoChows],
  ["Everything concealed", 1, isConcealedAndDrawn],
  ["One suit with honours", 1, (hand) => hasOneSuit(hand) && hasHonours(hand)],
  ["One suit without honours", 3, (hand) => hasOneSuit(hand) && !hasHonours(hand)],
  ["All major tiles", 1, ({ tiles }) => tiles.every(isMajor)],
  ["Winning on a loose tile", 1, ({ source }) => source === "loose"],
  ["Winning on the last live tile", 1, ({ source, isWallEmpty }) => source === "wall" && isWallEmpty],
  ["Winning on the final discard", 1, ({ source, isWallEmpty }) => source === "discard" && isWallEmpty],
  ["Robbing a kong", 1, ({ source }) => source === "robbed"],
  ["Standing hand", 1, ({ isStanding }) => isStanding],
];

export function doublesOf(hand: Reading): Scoring["doubles"] {
  return DOUBLES.flatMap(([reason, doubles, applies]) => (applies(hand) ? [{ reason, doubles }] : []));
}
