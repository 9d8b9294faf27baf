import { isMajor, nameOf } from "../tiles.js";
import type { Group, Scoring } from "../types.js";
import { isDragon, type Reading, tileOf } from "./readings.js";

type Points = Scoring["points"][number];

const FOR_MAHJONG: Readonly<Points> = { reason: "Going Mahjong", points: 20 };

const FOR_SETS = {
  pung: { minor: { Exposed: 2, Concealed: 4 }, major: { Exposed: 4, Concealed: 8 } },
  kong: { minor: { Exposed: 8, Concealed: 16 }, major: { Exposed: 16, Concealed: 32 } },
};

const FURTHER: readonly [reason: string, points: number, applies: (hand: Reading) => boolean][] = [
  ["Pair of dragons", 2, ({ pair }) => isDragon(pair)],
  ["Pair of own wind", 2, ({ pair, ownWind }) => pair === ownWind],
  ["Pair of the round wind", 2, ({ pair, roundWind }) => pair === roundWind],
  ["Winning tile drawn from the live wall", 2, ({ source }) => source === "wall"],
  ["Only one tile could win", 2, ({ waits }) => waits.length === 1],
  [
    "Winning tile finishes a minor pair",
    2,
    ({ finished, pair }) => finished.kind === "pair" && !isMajor(pair),
  ],
  [
    "Winning tile finishes a major pair",
    4,
    ({ finished, pair }) => finished.kind === "pair" && isMajor(pair),
  ],
];

export function pointsOf(hand: Reading): Points[] {
  const further = FURTHER.flatMap(([reason, points, applies]) => (applies(hand) ? [{ reason, points }] : []));
  return [{ ...FOR_MAHJONG }, ...hand.groups.flatMap(pointsOfSet), ...further];
}

function pointsOfSet(set: Group): Points[] {
  if (set.kind !== "pung" && set.kind !== "kong") return [];
  const tile = tileOf(set);
  const state = set.isConcealed ? "Concealed" : "Exposed";
  const points = FOR_SETS[set.kind][isMajor(tile) ? "major" : "minor"][state];
  return [{ reason: `${state} ${set.kind} of ${nameOf(tile)}`, points }];
}
