import { describe, expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { isComplete, waitsOf } from "../../../../host/games/mahjong/hands/complete.js";
import { outlookOf } from "../../../../host/games/mahjong/house/outlook.js";
import random from "../../../../host/games/mahjong/house/random.js";
import { tilesShownBy, unseenCounts } from "../../../../host/games/mahjong/house/seen-tiles.js";
import simple from "../../../../host/games/mahjong/house/simple.js";
import strong from "../../../../host/games/mahjong/house/strong.js";
import { KINDS, placeOf } from "../../../../host/games/mahjong/tiles.js";
import { Random } from "../../../../host/engine/public/random.js";
import { sets, tiles } from "./notation.js";

const START = { ownWind: "SW", roundWind: "EW" };
const [MAHJONG, KONG, PUNG, PASS] = ["mahjong", "kong", "pung", "pass"].map((kind) => ({ kind }));
const chow = (lowest: string) => ({ kind: "chow", lowest });
const discards = (text: string) => tiles(text).map((tile) => ({ kind: "discard", seat: 3, tile }));
const turn = (held: string, kongs = "") => ({
  tiles: tiles(held),
  sets: [],
  drawn: null,
  kongs: tiles(kongs),
});
const offer = (held: string, tile: string, claims: object[], isRobbing = false) => ({
  tiles: tiles(held),
  sets: [],
  tile,
  from: 1,
  isRobbing,
  claims: [...claims, PASS],
});

function strongAfter(events: object[] = []) {
  const player = strong();
  player.StartHand(START);
  events.forEach(player.Inform);
  return player;
}

describe("an outlook", () => {
  const outlook = (held) => outlookOf(held, unseenCounts([], held));

  test.each([
    ["123B 456C 789D 55B 23D", 1, 8],
    ["EEW RRD", 1, 4],
    ["123B 456C 55B 23D 79D NW", 2, 12],
    ["ESWNW RGWD", 5, 21],
  ])("%s lacks %i tiles, and has %i chances", (held, distance, chances) => {
    expect(outlook(tiles(held))).toEqual({ distance, chances });
  });

  test("agrees with the rules about what a fishing hand waits for", () => {
    const chance = new Random("outlooks");
    const wall = tiles("123456789B EW").flatMap((tile) => times(4, () => tile));
    const hands = times(400, () => chance.sample(wall, 13));
    expect(hands.filter((held) => waitsOf(held, []).length > 0).length).toBeGreaterThan(50);
    for (const held of hands) {
      const { distance, chances } = outlook(held);
      const unseen = unseenCounts([], held);
      const winning = waitsOf(held, []).reduce((total, wait) => total + unseen[placeOf(wait)], 0);
      expect(distance === 1 ? chances : 0).toBe(winning);
      expect(distance === 1).toBe(KINDS.some((tile) => isComplete([...held, tile], [])));
    }
  });
});

describe("the strong player", () => {
  test("sees each tile once, as it is turned face up", () => {
    const events = [
      ...discards("5B"),
      { kind: "claim", seat: 4, from: 3, tile: "5B", set: sets("555B")[0] },
      { kind: "kong", seat: 4, tile: "5B", isAdded: true },
      { kind: "kong", seat: 4, tile: "RD", isAdded: false },
      { kind: "draw", seat: 2, tile: "1C", isLoose: false, liveTiles: 60 },
      { kind: "fishing", seat: 1, isFishing: true, isStanding: false },
    ];
    expect(events.flatMap(tilesShownBy)).toEqual(tiles("5555B RRRRD"));
  });

  // Without the 2 it waits for a 5, and without the 6 for a 3.
  const TWO_WAITS = turn("123B 456C 789C NNW 246D");

  test.each([
    ["discarded", discards("33D"), "2D"],
    ["discarded", discards("55D"), "6D"],
    ["in a chow", [{ kind: "claim", tile: "2D", set: sets("123D")[0] }], "2D"],
    ["in a chow", [{ kind: "claim", tile: "7D", set: sets("567D")[0] }], "6D"],
    ["in a kong", [{ kind: "kong", tile: "3D", isAdded: false }], "2D"],
    ["in a kong", [{ kind: "kong", tile: "5D", isAdded: false }], "6D"],
  ])("does not wait for a tile that it has seen %s", (_, events, tile) => {
    expect(strongAfter(events).TakeTurn(TWO_WAITS)).toEqual({ kind: "discard", tile });
  });

  test("forgets what it saw in the hand before", () => {
    const player = strongAfter(discards("333D"));
    player.StartHand(START);
    discards("5D").forEach(player.Inform);
    expect(player.TakeTurn(TWO_WAITS).tile).toBe("6D");
  });

  test("gives up a wait that can never come", () => {
    const held = turn("123B 456C 789C NNW 13D 7D");
    expect(strongAfter().TakeTurn(held).tile).toBe("7D");
    expect(strongAfter(discards("2222D")).TakeTurn(held).tile).toMatch(/[13]D/);
  });

  test.each([
    ["keeps nearly finished sets", "12B 55B 78C 34D 99D 234C NW", "", "discard", "NW"],
    ["keeps an honour that would double", "123B 456C 78C 55D 23D RD NW", "", "discard", "NW"],
    ["declares a kong that costs nothing", "1111B 456C 78C 55D 23D NW", "1B", "kong", "1B"],
    ["declares no kong that breaks a chow", "111123B 456C 55D 23D NW", "1B", "discard", "NW"],
    ["adds a spare tile to its pung", "9B 456C 789C 55D 23D", "9B", "kong", "9B"],
  ])("%s", (_, held, kongs, kind, tile) => {
    expect(strongAfter().TakeTurn(turn(held, kongs))).toEqual({ kind, tile });
  });

  test.each([
    ["a win before all else", "123B 456C 789C 55D 33D", "3D", [MAHJONG, PUNG], MAHJONG],
    ["a pung that gains a step", "123B 456C 55D RRD 78C NW", "RD", [PUNG], PUNG],
    ["a kong that loses nothing", "123B 456C 55D RRRD 78C", "RD", [KONG, PUNG], KONG],
    [
      "a chow before a pung that takes its only pair",
      "123B 456C 78C 5567D NW",
      "5D",
      [PUNG, chow("5D")],
      chow("5D"),
    ],
    ["a pung before a chow that gains nothing", "123B 99C 78C 55D 678D NW", "5D", [PUNG, chow("5D")], PUNG],
    [
      "the chow that leaves the better wait",
      "123B 456C 99C 1245D NW",
      "3D",
      [chow("3D"), chow("2D"), chow("1D")],
      chow("1D"),
    ],
    ["nothing that it has already", "123B 456C 789C 55D 9D NW", "4B", [chow("2B")], PASS],
  ])("claims %s", (_, held, tile, claims, expected) => {
    expect(strongAfter(discards(tile)).ClaimTile(offer(held, tile, claims))).toEqual(expected);
  });

  test("robs a kong", () => {
    const player = strongAfter([{ kind: "kong", seat: 1, tile: "4D", isAdded: true }]);
    expect(player.ClaimTile(offer("123B 456C 789C 55B 23D", "4D", [MAHJONG], true))).toEqual(MAHJONG);
  });
});

test("the simple player takes a win, a kong or a pung but no chow, and discards a tile that is alone", () => {
  const claimOf = (...claims) => simple().ClaimTile(offer("", "5D", claims));
  expect([
    claimOf(MAHJONG, PUNG),
    claimOf(KONG, PUNG),
    claimOf(PUNG, chow("4D")),
    claimOf(chow("4D")),
  ]).toEqual([MAHJONG, KONG, PUNG, PASS]);
  expect(simple().TakeTurn(turn("12B 9B 55C RRD 1D 3D 789D EEW"))).toEqual({ kind: "discard", tile: "9B" });
});

test("the random player can give every legal answer", () => {
  const answersOf = (ask) => new Set(times(500, () => Object.values(ask()).join(" ")));
  expect(answersOf(() => random().TakeTurn(turn("1111B RD", "1B")))).toEqual(
    new Set(["discard 1B", "discard RD", "kong 1B"]),
  );
  expect(answersOf(() => random().ClaimTile(offer("", "5D", [MAHJONG, chow("4D")])))).toEqual(
    new Set(["mahjong", "chow 4D", "pass"]),
  );
});
