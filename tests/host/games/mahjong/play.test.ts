import { describe, expect, test } from "vitest";
import { sum, times } from "../../../../host/games/lists.js";
import { readTiles, showTiles } from "../../../../host/games/mahjong/notation.js";
import { ALL_TILES, Wall } from "../../../../host/games/mahjong/rules/wall.js";
import { without } from "../../../../host/games/mahjong/tiles.js";
import { playHands, wallOf } from "./table.js";

/** Three hands that wait for 3C, and East with one to discard. */
const WAITING = {
  south: "1B 2B 3B 4B 5B 6B 7B 8B 9B 1C 2C RD RD",
  west: "1D 2D 3D 4D 5D 6D 7D 8D 9D 2C 4C GD GD",
  north: "1D 2D 3D 4D 5D 6D 7D 8D 9D 4C 5C WD WD",
};
const EAST_3C = "3C 1B 4B 7B 9B 2D 5D 8D EW SW WW NW RD GD";
/** South can chow 3C, and North can pung it or make a kong. */
const CONTESTED = {
  east: EAST_3C,
  south: "1C 2C 4C 5C 2B 5B 8B 1D 9D EW SW WW NW",
  north: "3C 3C 3C 1B 4B 7B 1D 4D 7D EW SW WW NW",
  draws: "9C 9C 9C",
  loose: "8C",
};
/** South pungs East's 3C, and holds the fourth. */
const ADDING = { east: EAST_3C, south: "3C 3C 3C 2B 5B 8B 1D 4D 7D EW SW WW NW", loose: "8C" };
const ADDS = ["1 discard 3C", "2 pung 3C", "2 kong 3C"];
const DEALT_COMPLETE = { east: "1C 2C 3C 4C 5C 6C 7C 8C 9C RD RD RD WD WD" };

/** Puts these at the end of the live wall, and their other copies out of reach. */
function endingIn(last: string, layout) {
  const { tiles } = wallOf(layout);
  const rest = without(tiles.slice(53), ...readTiles(last));
  const others = rest.filter((tile) => !last.includes(tile));
  return { ...layout, draws: `${showTiles(others.slice(0, 69 - readTiles(last).length))} ${last}` };
}

const reasonsOf = ({ results: [{ win }] }) => [...win.limitHands, ...win.doubles.map(({ reason }) => reason)].join();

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
    ["round from East, who does not draw", { draws: "1C 2C 3C 4C" }, [],
      ["1 discard WD", "2 draw 1C", "2 discard 1C", "3 draw 2C", "3 discard 2C", "4 draw 3C", "4 discard 3C", "1 draw 4C"]],
    ["to a chow, with no draw", CONTESTED, ["1 discard 3C", "2 chow 2C"],
      ["1 discard 3C", "2 claims 2C 3C 4C", "2 discard NW", "3 draw 9C"]],
    ["to a pung before a chow, skipping seats", CONTESTED, ["1 discard 3C", "2 chow 2C", "4 pung 3C"],
      ["1 discard 3C", "4 claims 3C 3C 3C", "4 discard NW", "1 draw 9C"]],
    ["to a kong before a chow, with a loose tile", CONTESTED, ["1 discard 3C", "2 chow 1C", "4 kong 3C"],
      ["1 discard 3C", "4 claims 3C 3C 3C 3C", "4 loose 8C", "4 discard 8C", "1 draw 9C"]],
    ["to Mahjong before a kong", { ...ADDING, north: WAITING.north }, ["1 discard 3C", "2 kong 3C", "4 mahjong 3C"],
      ["4 standing", "1 discard 3C", "4 wins discard 3C"]],
    ["to the nearer of two Mahjongs", { ...WAITING, east: EAST_3C }, ["1 discard 3C", "3 mahjong 3C", "4 mahjong 3C"],
      [...STANDING, "3 wins discard 3C"]],
    ["to the nearer of two Mahjongs, counted from the discarder", { south: WAITING.south, north: WAITING.north, draws: "8C 3C" },
      ["4 mahjong 3C", "2 mahjong 3C"],
      ["2 standing", "4 standing", "1 discard WD", "2 draw 8C", "2 discard 8C", "3 draw 3C", "3 discard 3C", "4 wins discard 3C"]],
    ["to nobody on three Mahjongs", { ...WAITING, east: EAST_3C }, ["1 discard 3C", "2 mahjong 3C", "3 mahjong 3C", "4 mahjong 3C"],
      [...STANDING, "three-claims"]],
    ["on after a win is passed, and a draw wins unasked", { ...WAITING, east: EAST_3C, draws: "3C" }, ["1 discard 3C"],
      [...STANDING, "2 draw 3C", "2 wins wall 3C"]],
    ["on after a chow that completes it", { south: WAITING.south, east: EAST_3C }, ["1 discard 3C", "2 chow 1C"],
      ["2 standing", "1 discard 3C", "2 claims 1C 2C 3C", "2 fishing", "2 discard RD"]],
    ["through a concealed kong, which nobody can rob",
      { east: "3C 3C 3C 3C 1B 4B 7B 2D 5D 8D EW SW WW NW", south: WAITING.south, loose: "8C" }, ["1 kong 3C"],
      ["2 standing", "1 kong 3C", "1 loose 8C", "1 discard 8C"]],
    ["through a kong added right after its pung", ADDING, ADDS,
      ["1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "2 loose 8C", "2 discard 8C"]],
    ["to a robber, with no loose tile", { ...ADDING, west: WAITING.west }, [...ADDS, "3 mahjong 3C"],
      ["3 standing", "1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "3 wins robbed 3C"]],
    ["on if the robber passes", { ...ADDING, west: WAITING.west }, ADDS,
      ["3 standing", "1 discard 3C", "2 claims 3C 3C 3C", "2 adds 3C", "2 loose 8C"]],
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
    expect(playHands([{ ...CONTESTED, west }], ["1 discard 3C", "4 pung 3C"]).offers.filter((offer) => offer.includes("3C:"))).toEqual([
      "2 3C: chow from 1C, chow from 2C, chow from 3C, pass",
      "4 3C: kong, pung, pass",
    ]);
  });

  test("and a robber may do nothing but win", () => {
    const { calls, offers } = playHands([{ ...ADDING, west: WAITING.west }], [...ADDS, "3 mahjong 3C"]);
    expect(offers).toEqual(["2 3C: kong, pung, pass", "3 3C: mahjong, pass", "3 3C: mahjong, pass"]);
    expect(calls.findLast(({ routine }) => routine === "ClaimTile").args).toMatchObject([{ isRobbing: true, from: 2 }]);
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
    const layout = endingIn("3C 8C", { east: `${ADDING.south} WD`, south: WAITING.south.replace("1C 2C", "1C 9C") });
    const { events, story } = playHands([layout], ["1 kong 3C"]);
    expect(story.slice(-5)).toEqual(["1 draw 3C", "1 kong 3C", /^1 loose/, /^1 discard/, "empty-wall"]);
    expect(events.findLast(({ kind }) => kind === "draw").liveTiles).toBe(0);
  });
});

describe("fishing and standing", () => {
  const FOUR_3C = "3C 3C 3C 3C 1B 2B 3B 4B 5B 6B 7C 8C RD RD";
  const { south } = WAITING;
  test.each([
    ["East stands after its opening discard", { east: `${south} WD` }, [], ["1 standing"]],
    ["East does not stand after a kong", { east: FOUR_3C, loose: "WD" }, ["1 kong 3C"], ["1 fishing"]],
    ["a later wait is no standing hand", { south: south.replace("2C", "WD"), draws: "2C" }, ["2 discard WD"], ["2 fishing"]],
    ["discarding the kind just drawn keeps it", { south, draws: "9B" }, ["2 discard 9B"], ["2 standing"]],
    ["another discard ends it", { south, draws: "4C" }, ["2 discard 1C"], ["2 standing", "2 fishing"]],
    ["it does not come back", { south, draws: "8C 9C 9C 7C 1C" }, ["2 discard 1C", "2 discard 8C"],
      ["2 standing", "2 not fishing", "2 fishing"]],
    ["a pung ends it", { south }, ["1 discard RD", "2 pung RD", "2 discard 1C"], ["2 standing", "2 fishing"]],
    ["a kong ends it", { south: FOUR_3C.slice(3), draws: "3C", loose: "WD" }, ["2 kong 3C"], ["2 standing", "2 fishing"]],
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
    ["of one loose tile", { east: "3C 3C 3C 3C 1B 2B 3B 4B 5B 6B 7C 8C RD RD", loose: "9C" }, ["1 kong 3C"], /loose/i],
    ["of two in one turn", { east: TWO_KONGS.replace("6B", "RD"), loose: "6B RD" }, ["1 kong 3C", "1 kong 8C"], /^Kong upon Kong$/],
    ["of a claimed kong's loose tile as the first of two",
      { east, south: TWO_KONGS.slice(3).replace("6B", "RD"), loose: "6B RD" }, ["1 discard 3C", "2 kong 3C", "2 kong 8C"], /^Kong upon Kong$/],
    ["of two in different turns", { east: TWO_KONGS.replace("6B", "RD"), draws: "1C 1C 1C 6B", loose: "WD RD" },
      ["1 kong 3C", "1 discard WD", "1 kong 8C"], /loose/i],
    ["of the last live tile", endingIn("3C", { south }), [], /last/i],
  ])("%s", (_name, layout, moves, reasons) => {
    expect(reasonsOf(playHands([layout], moves))).toMatch(reasons);
  });

  test("the winds of the seat and of the round", () => {
    const winds = { south: "1C 2C 3C 4C 5C 6C 7B 8B 9B SW SW SW 8C", east: "", west: "", north: "", draws: "8C" };
    const { results } = playHands([winds, ...Array(3).fill(DEALT_COMPLETE), winds]);
    const windDoubles = ({ win }) => win.doubles.filter(({ reason }) => /wind/i.test(reason)).length;
    expect([results[0], results[4]].map(windDoubles)).toEqual([1, 2]);
  });
});

describe("a game", () => {
  const startsOf = ({ events }) => events.filter(({ kind }) => kind === "deal").map(({ roundWind, east }) => `${roundWind}${east}`);

  test("moves the winds after every win, East's too, and ends after sixteen", () => {
    const game = playHands(Array(20).fill(DEALT_COMPLETE), [], 500);
    expect(startsOf(game).join(" ")).toBe("EW1 EW2 EW3 EW4 SW1 SW2 SW3 SW4 WW1 WW2 WW3 WW4 NW1 NW2 NW3 NW4");
    expect(game.results.map(({ isLastHand }) => isLastHand)).toEqual(times(16, (index) => index === 15));
    expect(game.results[1]).toMatchObject({ payments: [-1000, 3000, -1000, -1000], scores: [2000, 2000, -2000, -2000] });
  });

  test("keeps the winds after a drawn hand, and ends when its walls are used", () => {
    const game = playHands([{}, DEALT_COMPLETE, {}, {}]);
    expect(startsOf(game)).toEqual(["EW1", "EW1", "EW2", "EW2"]);
    expect(game.results.map(({ isLastHand }) => isLastHand)).toEqual([false, false, false, true]);
    expect(game.outcome).toMatchObject({ points: [6000, -2000, -2000, -2000], ranks: [1, 2, 2, 2] });
  });

  test("lets no stand-in win, on the deal, a draw or a discard", () => {
    const { south } = WAITING;
    const game = playHands([{ south, draws: "8C 3C 9C 9C 3C" }, DEALT_COMPLETE, DEALT_COMPLETE], ["2 fault"]);
    expect(game.story).toEqual(expect.arrayContaining(["3 discard 3C", "2 draw 3C", "2 discard 3C"]));
    expect(game.results.map(({ win }) => win?.seat)).toEqual([undefined, 1, undefined]);
    expect(game.record.lines.filter((line) => "faultOf" in line)).toEqual([{ faultOf: 2 }]);
  });

  test("keeps a seat's points as they were at its fault, though its stand-in pays", () => {
    const { outcome, results } = playHands([DEALT_COMPLETE, {}, DEALT_COMPLETE], ["1 fault"]);
    expect([results[2].scores, outcome.points]).toEqual([[4000, 4000, -4000, -4000], [6000, 4000, -4000, -4000]]);
    expect([sum(results[2].payments), outcome.ranks]).toEqual([0, [4, 1, 2, 2]]);
  });
});
