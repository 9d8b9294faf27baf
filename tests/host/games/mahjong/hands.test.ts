import { describe, expect, test } from "vitest";
import { arrangementsOf } from "../../../../host/games/mahjong/hands/arrangements.js";
import { isComplete, waitsOf } from "../../../../host/games/mahjong/hands/complete.js";
import { specialHandOf } from "../../../../host/games/mahjong/hands/special.js";
import { countsOf, KINDS, sorted } from "../../../../host/games/mahjong/tiles.js";
import type { Tile } from "../../../../host/games/mahjong/types.js";
import { sets, tiles } from "./notation.js";

test.each([
  ["four sets and a pair", "123B 555C 789D EEEW RRD", "", true],
  ["with declared sets, kongs among them", "234D 99B", "123B 5555C (EEEEW)", true],
  ["four of a kind shared by a pung and a chow", "111123B 456C 789D 55D", "", true],
  ["four undeclared tiles as a kong", "1111B 456C 789D EEEW 55D", "", false],
  ["seven pairs", "1133B 5577C 2299D EEW", "", false],
  ["a chow that wraps", "891B 555C 789D EEEW RRD", "", false],
  ["a chow across suits", "89B 1C 555C 789D EEEW RRD", "", false],
  ["a chow of winds", "ESWW 555C 789D 123B RRD", "", false],
  ["a chow of dragons", "RGWD 555C 789D 123B EEW", "", false],
  ["too few sets", "123B 555C 789D RRD", "", false],
  ["a Wriggly Snake", "1234556789C ESWNW", "", true],
  ["a snake with a dragon", "123456789C ESWNW RD", "", false],
  ["a snake of two suits", "123456789C 5B ESWNW", "", false],
  ["Unique Wonder", "19B 19C 199D ESWNW RGWD", "", true],
  ["thirteen major tiles and a minor one", "19B 19C 159D ESWNW RGWD", "", false],
])("is it complete: %s", (_, concealed, declared, expected) => {
  expect(isComplete(tiles(concealed), sets(declared))).toBe(expected);
});

test.each([
  ["either end of a run", "23B 55C", "123C 456C 789C", "14B"],
  ["either of two pairs", "55C EEW", "123B 456C 789C", "5C EW"],
  ["a tile of which all four are held", "1111B 234C 567C 789D", "", ""],
  ["a tile of which the other three are declared", "5B", "555B 123C 456C 789C", ""],
  ["a tile that is in a declared kong", "23B 55C", "(1111B) 456C 789C", "4B"],
  ["a tile that is in three declared chows", "3B", "123B 234B 345B 789C", ""],
  ["the gap in a snake", "12346789D ESWNNW", "", "5D"],
  ["any tile of Unique Wonder", "19B 19C 19D ESWNW RGWD", "", "19B 19C 19D ESWNW RGWD"],
  ["the nine gates", "1112345678999C", "", "123456789C"],
  ["a hand that has not yet discarded", "234B 55C", "123C 456C 789C", ""],
])("the waits for %s", (_, concealed, declared, waits) => {
  expect(waitsOf(tiles(concealed), sets(declared))).toEqual(tiles(waits));
});

test.each([
  ["111222333B 55C", ["111 222 333 55", "123 123 123 55"]],
  ["11123444B", ["123 444 11", "111 234 44"]],
  ["111123B 55C", ["111 123 55"]],
  ["1357B 5C", []],
])("each arrangement of %s is found once", (held, expected) => {
  const numbers = (group) => group.tiles.map((tile) => tile[0]).join("");
  expect(arrangementsOf(tiles(held)).map((groups) => groups.map(numbers).join(" "))).toEqual(expected);
});

describe("counted over every hand", () => {
  /** Each choice of so many Bamboos, from the given number upward. */
  function everyHand(size: number, visit: (hand: Tile[]) => void, from = 0, hand: Tile[] = []) {
    if (size === 0) return visit(hand);
    if (size > 4 * (9 - from)) return;
    for (let copies = 0; copies <= Math.min(4, size); copies++) {
      everyHand(size - copies, visit, from + 1, hand.concat(Array(copies).fill(KINDS[from])));
    }
  }

  // 13,259, 40,070 and the split by waits are the known figures for one suit.
  test.each([
    [0, 9],
    [1, 135],
    [2, 996],
    [3, 4475],
    [4, 13_259],
  ])("one suit makes %i sets and a pair in %i ways, and each can be arranged", (size, expected) => {
    const declared = sets("EEEW SSSW WWWW NNNW").slice(size);
    const complete: Tile[][] = [];
    everyHand(3 * size + 2, (hand) => isComplete(hand, declared) && complete.push(hand));
    expect(complete).toHaveLength(expected);
    expect(complete.filter((hand) => arrangementsOf(hand).length === 0)).toEqual([]);
  });

  test("40,070 hands of one suit are fishing, with from one to nine waits", () => {
    const byWaits = Array(10).fill(0);
    everyHand(13, (hand) => byWaits[waitsOf(hand, []).length]++);
    expect(byWaits.slice(1)).toEqual([14_067, 14_493, 6739, 2948, 1335, 392, 79, 16, 1]);
    expect(byWaits[0]).toBe(93_600 - 40_070);
  });

  test.each([
    ["Unique Wonder", 13, ["119B 19C 19D ESWNW RGWD"]],
    ["Wriggly Snake", 39, [..."BCD"].map((suit) => `123456789${suit} EESWNW`)],
    ["Gates of Heaven", 27, [..."BCD"].map((suit) => `11123455678999${suit}`)],
  ])("changing one tile at a time finds that %s has %i forms", (name, expected, examples) => {
    const found = new Set(examples.map((text) => sorted(tiles(text)).join(" ")));
    for (const form of found) {
      const hand = tiles(form);
      const changed = hand.flatMap((_, index) => KINDS.map((tile) => hand.with(index, tile)));
      for (const other of changed) {
        if (specialHandOf(countsOf(other)) === name) found.add(sorted(other).join(" "));
      }
      expect(isComplete(hand, [])).toBe(true);
      expect(found.size).toBeLessThanOrEqual(expected);
    }
    expect(found.size).toBe(expected);
  });
});
