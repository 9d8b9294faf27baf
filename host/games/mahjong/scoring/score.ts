import { sum } from "../../../base/lists.js";
import { isComplete } from "../hands/complete.js";
import { specialHandOf } from "../hands/special.js";
import { countsOf, sorted } from "../tiles.js";
import type { Group, Scoring, WinningHand } from "../types.js";
import { doublesOf } from "./doubles.js";
import { limitHandsByLuck, limitHandsByTiles } from "./limit-hands.js";
import { pointsOf } from "./points.js";
import { isClaimed, type Reading, readingsOf } from "./readings.js";

/** The best that the hand can score, with the reasons. Of equal readings, the first that is found counts. */
export function scoreOf(hand: WinningHand): Scoring {
  const tiles = sorted([...hand.concealed, hand.tile]);
  if (!isComplete(tiles, hand.sets)) {
    const all = [...tiles, ...hand.sets.flatMap((set) => set.tiles)];
    throw new RangeError(`Only a complete hand has a score, and ${all.join(" ")} is not complete`);
  }
  const special = specialHandOf(countsOf(tiles));
  const readings = readingsOf(hand);
  if (special === undefined) {
    return readings.map(scoreOfReading).reduce((best, next) => (isBetter(next, best) ? next : best));
  }
  // Gates of Heaven is also four sets and a pair, and may be another limit hand as that.
  const names = new Set([special, ...readings.flatMap(limitHandsByTiles), ...limitHandsByLuck(hand)]);
  return atTheLimit(hand, [{ kind: "special", tiles, isConcealed: !isClaimed(hand) }], [...names]);
}

function scoreOfReading(hand: Reading): Scoring {
  const limitHands = [...limitHandsByTiles(hand), ...limitHandsByLuck(hand)];
  if (limitHands.length > 0) return atTheLimit(hand, hand.groups, limitHands);
  const earned = { points: pointsOf(hand), doubles: doublesOf(hand) };
  return { groups: hand.groups, ...earned, limitHands, score: Math.min(hand.limit, uncapped(earned)) };
}

function atTheLimit({ limit }: WinningHand, groups: Group[], limitHands: string[]): Scoring {
  return { groups, points: [], doubles: [], limitHands, score: limit };
}

function uncapped({ points, doubles }: Pick<Scoring, "points" | "doubles">): number {
  return sum(points.map((item) => item.points)) * 2 ** sum(doubles.map((item) => item.doubles));
}

/** The limit is left out, so that it never decides which reading is shown. */
function isBetter(one: Scoring, other: Scoring): boolean {
  return (one.limitHands.length - other.limitHands.length || uncapped(one) - uncapped(other)) > 0;
}
