// What play adds to a hand's tiles: fishing, standing, and how the winning tile came.
import { describe, expect, test } from "vitest";
import { ADDING, ADDS, DEALT_COMPLETE, EAST_3C, endingIn, reasonsOf, WAITING } from "./layouts.js";
import { playHands } from "./table.js";

describe("fishing and standing", () => {
  const FOUR_3C = "3C 3C 3C 3C 1B 2B 3B 4B 5B 6B 7C 8C RD RD";
  const { south } = WAITING;
  test.each([
    ["East stands after its opening discard", { east: `${south} WD` }, [], ["1 standing"]],
    ["East does not stand after a kong", { east: FOUR_3C, loose: "WD" }, ["1 kong 3C"], ["1 fishing"]],
    [
      "a later wait is no standing hand",
      { south: south.replace("2C", "WD"), draws: "2C" },
      ["2 discard WD"],
      ["2 fishing"],
    ],
    ["discarding the kind just drawn keeps it", { south, draws: "9B" }, ["2 discard 9B"], ["2 standing"]],
    ["another discard ends it", { south, draws: "4C" }, ["2 discard 1C"], ["2 standing", "2 fishing"]],
    [
      "it does not come back",
      { south, draws: "8C 9C 9C 7C 1C" },
      ["2 discard 1C", "2 discard 8C"],
      ["2 standing", "2 not fishing", "2 fishing"],
    ],
    ["a pung ends it", { south }, ["1 discard RD", "2 pung RD", "2 discard 1C"], ["2 standing", "2 fishing"]],
    [
      "a kong ends it",
      { south: FOUR_3C.slice(3), draws: "3C", loose: "WD" },
      ["2 kong 3C"],
      ["2 standing", "2 fishing"],
    ],
    ["a fifth tile is no wait", { south: "1B 2B 3B 4B 5B 6B 7B 8B 9B 3C 3C 3C 3C" }, [], []],
  ])("%s", (_name, layout, moves, told) => {
    expect(playHands([layout], moves).story.filter((line) => /fishing|standing/.test(line))).toEqual(told);
  });
});

describe("scoring is told", () => {
  const TWO_KONGS = "3C 3C 3C 3C 8C 8C 8C 8C 1B 2B 3B 4B 5B 6B";
  const east = EAST_3C;
  const { south, west } = WAITING;
  test.each([
    ["of a hand dealt complete", DEALT_COMPLETE, [], /^Heaven's Blessing$/],
    ["of East's first discard", { east, south }, ["1 discard 3C", "2 mahjong 3C"], /^Earth's Blessing$/],
    ["of a standing hand, on the second discard", { west, draws: "3C" }, ["3 mahjong 3C"], /^Standing hand$/],
    ["that it lapsed", { south, draws: "4C 3C" }, ["2 discard 1C", "2 mahjong 3C"], /^$/],
    ["of a robbed kong", { ...ADDING, west }, [...ADDS, "3 mahjong 3C"], /^Robbing a kong,Standing hand$/],
    [
      "of one loose tile",
      { east: "3C 3C 3C 3C 1B 2B 3B 4B 5B 6B 7C 8C RD RD", loose: "9C" },
      ["1 kong 3C"],
      /loose/i,
    ],
    [
      "of two in one turn",
      { east: TWO_KONGS.replace("6B", "RD"), loose: "6B RD" },
      ["1 kong 3C", "1 kong 8C"],
      /^Kong upon Kong$/,
    ],
    [
      "of a claimed kong's loose tile as the first of two",
      { east, south: TWO_KONGS.slice(3).replace("6B", "RD"), loose: "6B RD" },
      ["1 discard 3C", "2 kong 3C", "2 kong 8C"],
      /^Kong upon Kong$/,
    ],
    [
      "of two in different turns",
      { east: TWO_KONGS.replace("6B", "RD"), draws: "1C 1C 1C 6B", loose: "WD RD" },
      ["1 kong 3C", "1 discard WD", "1 kong 8C"],
      /loose/i,
    ],
    ["of the last live tile", endingIn("3C", { south }), [], /last/i],
  ])("%s", (_name, layout, moves, reasons) => {
    expect(reasonsOf(playHands([layout], moves))).toMatch(reasons);
  });

  test("the winds of the seat and of the round", () => {
    const winds = {
      south: "1C 2C 3C 4C 5C 6C 7B 8B 9B SW SW SW 8C",
      east: "",
      west: "",
      north: "",
      draws: "8C",
    };
    const { results } = playHands([winds, ...Array(3).fill(DEALT_COMPLETE), winds]);
    const windDoubles = ({ win }) => win.doubles.filter(({ reason }) => /wind/i.test(reason)).length;
    expect([results[0], results[4]].map(windDoubles)).toEqual([1, 2]);
  });
});
