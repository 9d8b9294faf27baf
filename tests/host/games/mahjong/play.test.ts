import { describe, expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { showTiles } from "../../../../host/games/mahjong/notation.js";
import { ALL_TILES, Wall } from "../../../../host/games/mahjong/rules/wall.js";
import { ADDING, ADDS, CONTESTED, DEALT_COMPLETE, EAST_3C, endingIn, reasonsOf, WAITING } from "./layouts.js";
import { playHands } from "./table.js";

test("the wall deals in fours from the front, and gives loose tiles from the very end", () => {
  const wall = new Wall(ALL_TILES);
  expect(times(4, (place) => showTiles(wall.dealtTo(place)))).toEqual([
    "1B 1B 1B 1B 5B 5B 5B 5B 9B 9B 9B 9B 4C 5C",
    "2B 2B 2B 2B 6B 6B 6B 6B 1C 1C 1C 1C 4C",
    "3B 3B 3B 3B 7B 7B 7B 7B 2C 2C 2C 2C 4C",
    "4B 4B 4B 4B 8B 8B 8B 8B 3C 3C 3C 3C 4C",
  ]);
  expect([wall.liveTiles, wall.drawLive(), wall.drawLoose(), wall.liveTiles]).toEqual([69, "5C", "WD", 67]);
});

describe("a hand goes", () => {
  const STANDING = ["2 standing", "3 standing", "4 standing", "1 discard 3C"];
  test.each([
    [
      "round from East, who does not draw",
      { draws: "1C 2C 3C 4C" },
      [],
      [
        "1 discard WD",
        "2 draw 1C",
        "2 discard 1C",
        "3 draw 2C",
        "3 discard 2C",
        "4 draw 3C",
        "4 discard 3C",
        "1 draw 4C",
      ],
    ],
    [
      "to a chow, with no draw",
      CONTESTED,
      ["1 discard 3C", "2 chow 2C"],
      ["1 discard 3C", "2 claims 2C 3C 4C", "2 discard NW", "3 draw 9C"],
    ],
    [
      "to a pung before a chow, skipping seats",
      CONTESTED,
      ["1 discard 3C", "2 chow 2C", "4 pung 3C"],
      ["1 discard 3C", "4 claims 3C 3C 3C", "4 discard NW", "1 draw 9C"],
    ],
    [
      "to a kong before a chow, with a loose tile",
      CONTESTED,
      ["1 discard 3C", "2 chow 1C", "4 kong 3C"],
      ["1 discard 3C", "4 claims 3C 3C 3C 3C", "4 loose 8C", "4 discard 8C", "1 draw 9C"],
    ],
    [
      "to Mahjong before a kong",
      { ...ADDING, north: WAITING.north },
      ["1 discard 3C", "2 kong 3C", "4 mahjong 3C"],
      ["4 standing", "1 discard 3C", "4 wins discard 3C"],
    ],
    [
      "to the nearer of two Mahjongs",
      { ...WAITING, east: EAST_3C },
      ["1 discard 3C", "3 mahjong 3C", "4 mahjong 3C"],
      [...STANDING, "3 wins discard 3C"],
    ],
    [
      "to the nearer of two Mahjongs, counted from the discarder",
      { south: WAITING.south, north: WAITING.north, draws: "8C 3C" },
      ["4 mahjong 3C", "2 mahjong 3C"],
      [
        "2 standing",
        "4 standing",
        "1 discard WD",
        "2 draw 8C",
        "2 discard 8C",
        "3 draw 3C",
        "3 discard 3C",
        "4 wins discard 3C",
      ],
    ],
    [
      "to nobody on three Mahjongs",
      { ...WAITING, east: EAST_3C },
      ["1 discard 3C", "2 mahjong 3C", "3 mahjong 3C", "4 mahjong 3C"],
      [...STANDING, "three-claims"],
    ],
    [
      "on after a win is passed, and a draw wins unasked",
      { ...WAITING, east: EAST_3C, draws: "3C" },
      ["1 discard 3C"],
      [...STANDING, "2 draw 3C", "2 wins wall 3C"],
    ],
    [
      "on after a chow that completes it",
      { south: WAITING.south, east: EAST_3C },
      ["1 discard 3C", "2 chow 1C"],
      ["2 standing", "1 discard 3C", "2 claims 1C 2C 3C", "2 fishing", "2 discard RD"],
    ],
    [
      "through a concealed kong, which nobody can rob",
      { east: "3C 3C 3C 3C 1B 4B 7B 2D 5D 8D EW SW WW NW", south: WAITING.south, loose: "8C" },
      ["1 kong 3C"],
      ["2 standing", "1 kong 3C", "1 loose 8C", "1 discard 8C"],
    ],
    [
      "through a kong added right after its pung",
      ADDING,
      ADDS,
      ["1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "2 loose 8C", "2 discard 8C"],
    ],
    [
      "to a robber, with no loose tile",
      { ...ADDING, west: WAITING.west },
      [...ADDS, "3 mahjong 3C"],
      ["3 standing", "1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "3 wins robbed 3C"],
    ],
    [
      "on if the robber passes",
      { ...ADDING, west: WAITING.west },
      ADDS,
      ["3 standing", "1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "2 loose 8C"],
    ],
    ["to East at once if it is dealt complete", DEALT_COMPLETE, [], ["1 wins deal WD"]],
  ])("%s", (_name, layout, moves, story) => {
    expect(playHands([layout], moves).story.slice(0, story.length)).toEqual(story);
  });
});

test("three who rob one kong draw the hand", () => {
  const east = "1B 2B 3B 4B 5B 6B 7B 8B 9B 1C 3C RD RD WD";
  const layout = { ...WAITING, ...ADDING, east, draws: "9C 9C 2C 9C" };
  const moves = ["1 discard 3C", "2 pung 3C", "2 discard NW", "1 discard WD", "2 kong 3C"];
  const { story } = playHands([layout], [...moves, "3 mahjong 3C", "4 mahjong 3C", "1 mahjong 3C"]);
  expect(story.slice(-2)).toEqual(["2 adds 3C", "three-claims"]);
});

describe("only those who can claim are asked", () => {
  test("and only the next seat may chow", () => {
    const west = "1C 2C 4C 5C 2B 5B 8B 2D 9D EW SW WW NW";
    expect(
      playHands([{ ...CONTESTED, west }], ["1 discard 3C", "4 pung 3C"]).offers.filter((offer) =>
        offer.includes("3C:"),
      ),
    ).toEqual(["2 3C: chow from 1C, chow from 2C, chow from 3C, pass", "4 3C: kong, pung, pass"]);
  });

  test("and a robber may do nothing but win", () => {
    const { calls, offers } = playHands([{ ...ADDING, west: WAITING.west }], [...ADDS, "3 mahjong 3C"]);
    expect(offers).toEqual(["2 3C: kong, pung, pass", "3 3C: mahjong, pass", "3 3C: mahjong, pass"]);
    expect(calls.findLast(({ routine }) => routine === "ClaimTile").args).toMatchObject([
      { isRobbing: true, from: 2 },
    ]);
  });
});

describe("with the live wall empty", () => {
  test("no kong may be declared, and the hand is drawn with no payment", () => {
    const { turns, story, results } = playHands([endingIn("3C", { south: ADDING.south })]);
    expect(turns.at(-1)).toMatchObject({ seat: 2, drawn: "3C", kongs: [] });
    expect([turns.length, ...story.slice(-2)]).toEqual([70, "2 discard 3C", "empty-wall"]);
    expect(results).toMatchObject([{ win: null, payments: [0, 0, 0, 0] }]);
  });

  test("the last discard can be claimed only for Mahjong, which earns a double", () => {
    const layout = endingIn("3C", { west: WAITING.west, north: CONTESTED.north });
    const game = playHands([layout], ["3 mahjong 3C"]);
    expect(game.offers.filter((offer) => offer.includes("3C:"))).toEqual(["3 3C: mahjong, pass"]);
    expect([game.story.at(-1), reasonsOf(game)]).toEqual(["3 wins discard 3C", /final discard/]);
  });

  test("a kong with one tile left takes that tile from the live wall", () => {
    const layout = endingIn("3C 8C", {
      east: `${ADDING.south} WD`,
      south: WAITING.south.replace("1C 2C", "1C 9C"),
    });
    const { events, story } = playHands([layout], ["1 kong 3C"]);
    expect(story.slice(-5)).toEqual(["1 draw 3C", "1 kong 3C", /^1 loose/, /^1 discard/, "empty-wall"]);
    expect(events.findLast(({ kind }) => kind === "draw").liveTiles).toBe(0);
  });
});
