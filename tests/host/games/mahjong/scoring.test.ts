import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../../../host/base/lists.js";
import { paymentsFor } from "../../../../host/games/mahjong/scoring/payments.js";
import { scoreOf } from "../../../../host/games/mahjong/scoring/score.js";
import { tiles, win } from "./notation.js";

/** Nothing in it earns a point but going Mahjong. */
const CHOWS = "123B | 456C 789D 55B 23D + 4D";
/** Nothing in it earns a double. */
const PLAIN = "222B | 456C 789D 55B 23D + 4D";
const withSet = (set: string) => `${set} | 456C 789D 55B 23D + 4D`;
const withPair = (pair: string) => `123B | 456C 789D ${pair} 23D + 4D`;

test.each([
  [CHOWS, {}, {}],
  [withSet("222B"), {}, { "Exposed pung of Bamboos 2": 2 }],
  [withSet("999B"), {}, { "Exposed pung of Bamboos 9": 4 }],
  [withSet("NNNW"), {}, { "Exposed pung of North Wind": 4 }],
  ["888B 456C 789D 55B 23D + 4D", {}, { "Concealed pung of Bamboos 8": 4 }],
  ["999B 456C 789D 55B 23D + 4D", {}, { "Concealed pung of Bamboos 9": 8 }],
  [withSet("2222B"), {}, { "Exposed kong of Bamboos 2": 8 }],
  [withSet("1111C"), {}, { "Exposed kong of Characters 1": 16 }],
  [withSet("(2222B)"), {}, { "Concealed kong of Bamboos 2": 16 }],
  [withSet("(RRRRD)"), {}, { "Concealed kong of Red Dragon": 32 }],
  [withPair("WWD"), {}, { "Pair of dragons": 2 }],
  [withPair("SSW"), {}, { "Pair of own wind": 2 }],
  [withPair("EEW"), {}, { "Pair of the round wind": 2 }],
  [withPair("EEW"), { ownWind: "EW" }, { "Pair of own wind": 2, "Pair of the round wind": 2 }],
  [withPair("NNW"), {}, {}],
  [CHOWS, { source: "wall" }, { "Winning tile drawn from the live wall": 2 }],
  [CHOWS, { source: "loose" }, {}],
  ["123B | 456C 789D 55B 24D + 3D", {}, { "Only one tile could win": 2 }],
  ["1111D | 456C 789D 55B 23D + 4D", {}, { "Exposed kong of Circles 1": 16, "Only one tile could win": 2 }],
  ["123B | 456C 789C 1234D + 4D", {}, { "Winning tile finishes a minor pair": 2 }],
  ["123B | 456C 789C 1234D + 1D", {}, { "Winning tile finishes a major pair": 4 }],
  ["123B | 456C 789C 55B 33D + 3D", {}, { "Exposed pung of Circles 3": 2 }],
  ["123B | 456C 789C 55B 33D + 3D", { source: "loose" }, { "Concealed pung of Circles 3": 4 }],
])("the points of %s %j are 20 and %j", (hand, changes, expected) => {
  const { points } = scoreOf(win(hand, changes));
  expect(points.map((item) => [item.reason, item.points])).toEqual(
    Object.entries({ "Going Mahjong": 20, ...expected }),
  );
});

test.each([
  [PLAIN, {}, {}],
  [withSet("RRRD"), {}, { "Set of Red Dragons": 1 }],
  [withSet("GGGGD"), {}, { "Set of Green Dragons": 1 }],
  [withSet("WWWD"), {}, { "Set of White Dragons": 1 }],
  [withSet("SSSW"), {}, { "Set of own wind": 1 }],
  [withSet("EEEW"), {}, { "Set of the round wind": 1 }],
  [withSet("EEEW"), { ownWind: "EW" }, { "Set of own wind": 1, "Set of the round wind": 1 }],
  [withSet("NNNW"), {}, {}],
  [
    "RRRD GGGD | WWD 456C 23D + 4D",
    {},
    { "Set of Red Dragons": 1, "Set of Green Dragons": 1, "Two sets and a pair of dragons": 1 },
  ],
  [
    "RRRD GGGD WWWD | 55B 23D + 4D",
    {},
    {
      "Set of Red Dragons": 1,
      "Set of Green Dragons": 1,
      "Set of White Dragons": 1,
      "Three sets of dragons": 2,
    },
  ],
  [
    "SSSW WWWW NNNW | EEW 23D + 4D",
    {},
    { "Set of own wind": 1, "Three sets and a pair of winds": 1, "One suit with honours": 1 },
  ],
  ["SSSW WWWW NNNW | 55B 23D + 4D", {}, { "Set of own wind": 1 }],
  ["(2222B) | 444C 888D 55B 23D + 4D", {}, { "Three concealed pungs or kongs": 1 }],
  ["(2222B) | 444C 88D 55B 234D + 8D", {}, {}],
  [CHOWS, {}, { "Four chows and a plain pair": 1 }],
  [withPair("NNW"), {}, { "Four chows and a plain pair": 1 }],
  [withPair("RRD"), {}, {}],
  [withPair("SSW"), {}, {}],
  [withPair("EEW"), {}, {}],
  ["222B 4444C 888D | 55B 33D + 3D", {}, { "No chows": 1 }],
  ["(2222B) | 456C 789D 55B 23D + 4D", { source: "wall" }, { "Everything concealed": 1 }],
  ["(2222B) | 456C 789D 55B 23D + 4D", {}, {}],
  [PLAIN, { source: "wall" }, {}],
  ["111D | 567D 789D NNW 23D + 4D", {}, { "One suit with honours": 1 }],
  ["111D | 567D 567D 99D 23D + 4D", {}, { "One suit without honours": 3 }],
  ["111B 999C NNNW | 11D 99D + 9D", {}, { "No chows": 1, "All major tiles": 1 }],
  [PLAIN, { source: "loose" }, { "Winning on a loose tile": 1 }],
  [PLAIN, { source: "loose", isWallEmpty: true }, { "Winning on a loose tile": 1 }],
  [PLAIN, { source: "wall", isWallEmpty: true }, { "Winning on the last live tile": 1 }],
  [PLAIN, { isWallEmpty: true }, { "Winning on the final discard": 1 }],
  [PLAIN, { source: "robbed" }, { "Robbing a kong": 1 }],
  ["888B 456C 789D 55B 23D + 4D", { isStanding: true }, { "Standing hand": 1 }],
])("the doubles of %s %j are %j", (hand, changes, expected) => {
  const { doubles, limitHands } = scoreOf(win(hand, changes));
  expect(limitHands).toEqual([]);
  expect(doubles.map((item) => [item.reason, item.doubles])).toEqual(Object.entries(expected));
});

test("the worked example of docs/mahjong-scoring.md", () => {
  const scoring = scoreOf(win("GGGD | 999B 234B 67B SSW + 8B", { source: "wall" }));
  expect(scoring).toEqual({
    groups: [
      { kind: "pung", tiles: tiles("GGGD"), isConcealed: false },
      { kind: "chow", tiles: tiles("234B"), isConcealed: true },
      { kind: "chow", tiles: tiles("678B"), isConcealed: true },
      { kind: "pung", tiles: tiles("999B"), isConcealed: true },
      { kind: "pair", tiles: tiles("SSW"), isConcealed: true },
    ],
    points: [
      { reason: "Going Mahjong", points: 20 },
      { reason: "Exposed pung of Green Dragon", points: 4 },
      { reason: "Concealed pung of Bamboos 9", points: 8 },
      { reason: "Pair of own wind", points: 2 },
      { reason: "Winning tile drawn from the live wall", points: 2 },
    ],
    doubles: [
      { reason: "Set of Green Dragons", doubles: 1 },
      { reason: "One suit with honours", doubles: 1 },
    ],
    limitHands: [],
    score: 144,
  });
  expect(paymentsFor(scoring.score, 2, 1)).toEqual([-288, 576, -144, -144]);
});

describe("the best reading", () => {
  const shapeOf = (hand) =>
    scoreOf(hand)
      .groups.map(({ kind, isConcealed }) => (isConcealed ? kind : kind.toUpperCase()))
      .join(" ");

  // Exposed groups are in capitals.
  test.each([
    ["three pungs, not three chows", "555666777C 99B 23D + 4D", "pung pung pung CHOW pair", 64],
    [
      "four chows, not pungs of which one is claimed",
      "123B | 55566677C NNW + 7C",
      "CHOW CHOW chow chow pair",
      40,
    ],
    [
      "a claimed tile in the chow, to keep the pung concealed",
      "123B 789B | 33345C NNW + 3C",
      "CHOW CHOW pung CHOW pair",
      24,
    ],
    ["a tile in the pair, not in the chow", "222B 789B 789C | 3455C + 5C", "PUNG CHOW CHOW chow PAIR", 24],
  ])("has %s", (_, hand, shape, score) => {
    expect(shapeOf(win(hand))).toBe(shape);
    expect(scoreOf(win(hand)).score).toBe(score);
  });

  test("is the same when the limit caps every reading", () => {
    const hand = "123C | 55566677C 99C + 7C";
    const [free, capped] = [1000, 100].map((limit) => scoreOf(win(hand, { limit })));
    expect(free.score).toBe(320);
    expect(capped).toEqual({ ...free, score: 100 });
  });

  test("does not depend on the order of the tiles, even among equals", () => {
    const hand = win("222B 789B | 23456C NNW + 4C");
    expect(scoreOf({ ...hand, concealed: hand.concealed.toReversed() })).toEqual(scoreOf(hand));
  });
});

test("a hand that is not complete has no score", () => {
  expect(() => scoreOf(win("123B 456B 789B | 55C 23D + 5D"))).toThrow(
    "Only a complete hand has a score, and 5C 5C 2D 3D 5D 1B 2B 3B 4B 5B 6B 7B 8B 9B is not complete",
  );
});

describe("payments", () => {
  test.each([
    [1, 1, [204, -68, -68, -68]],
    [3, 3, [-68, -68, 204, -68]],
    [2, 4, [-34, 136, -34, -68]],
  ])("when seat %i scores 34 and seat %i is East", (winner, east, expected) => {
    expect(paymentsFor(34, winner, east)).toEqual(expected);
  });

  test("sum to zero, and bring East six times the score and another winner four times", () => {
    const seat = fc.integer({ min: 1, max: 4 });
    const property = fc.property(fc.integer({ min: 20, max: 999_999 }), seat, seat, (score, winner, east) => {
      const payments = paymentsFor(score, winner, east);
      expect(sum(payments)).toBe(0);
      expect(payments[winner - 1]).toBe(score * (winner === east ? 6 : 4));
    });
    fc.assert(property, { seed: 1 });
  });
});
