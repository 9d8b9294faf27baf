import { describe, expect, test } from "vitest";
import simple from "../../../../host/games/mahjong/house/simple.js";
import { mahjong } from "../../../support/built-in.js";
import { COPIES, countsOf, sorted } from "../../../../host/games/mahjong/tiles.js";
import { sideOf } from "../../../../host/games/mahjong/views/board/sides.js";
import { stacksOf } from "../../../../host/games/mahjong/views/board/stacks.js";
import { answersTo, promptFor } from "../../../../host/games/mahjong/views/live/actions.js";
import { logOf, positionOf } from "../../../../host/games/mahjong/views/live/told.js";
import { after, BEFORE_THE_DEAL, FACE_DOWN } from "../../../../host/games/mahjong/views/position.js";
import { sum, times } from "../../../../host/base/lists.js";
import { playOut, randomSeats, seatOf } from "../../../support/games.js";

const NAMES = ["One", "Two", "Three", "Four"];
const tilesOf = (text) => text.split(" ");
const heldBy = ({ concealed, drawn }) => (drawn ? [...concealed, drawn] : concealed);

// Two seats play to win, and two at random, which makes chows.
const deal = {
  limit: 1000,
  seed: "0123456789abcdef0123456789abcdef",
  walls: times(24, (index) => index + 1),
};
const { calls } = playOut(mahjong, deal, [seatOf(simple()), seatOf(simple()), ...randomSeats(2, "view")]);
const events = mahjong.handRecord(deal, calls).positions;

/** Each question of the game, with what its seat had been told. */
const asked = [1, 2, 3, 4].flatMap((seat) =>
  calls
    .filter((call) => call.seat === seat)
    .flatMap((call, index, own) =>
      "result" in call ? [{ call, position: positionOf(own.slice(0, index)) }] : [],
    ),
);

describe("in a real game", () => {
  test("every kind of set, and both kinds of ending, come up", () => {
    const kinds = events.map((event) => event.set?.kind ?? event.ending ?? `${event.kind} ${event.isAdded}`);
    expect(kinds).toEqual(
      expect.arrayContaining(["chow", "pung", "kong", "kong true", "kong false", "win", "empty-wall"]),
    );
  });

  test("a seat's table shows the hand that its next question is about, and hides the others", () => {
    for (const { call, position } of asked) {
      const [{ tiles, sets, drawn, tile, from }] = call.args;
      const own = position.seats[call.seat - 1];
      expect([sorted(heldBy(own)), own.sets, own.drawn]).toEqual([tiles, sets, drawn ?? undefined]);
      expect(own.concealed).toEqual(sorted(own.concealed));
      // While claims are awaited, the turn is still the discarder's.
      expect(position.turn).toBe(from ?? call.seat);
      if (tile) expect(position.offered).toMatchObject({ tile, from });
      for (const other of position.seats.filter((each) => each !== own)) {
        expect(heldBy(other)).toEqual(times(13 - 3 * other.sets.length, () => FACE_DOWN));
      }
    }
  });

  test("the buttons offer each answer that was given", () => {
    for (const { call } of asked) {
      const answers = answersTo({ id: 1, ...call }, call.seat, call.result.tile);
      expect(Object.values(answers).flat()).toContainEqual(call.result);
    }
  });

  test("the replay shows each of the 136 tiles once, at every step", () => {
    let position = BEFORE_THE_DEAL;
    for (const event of events) {
      position = after(position, event);
      const { seats, deadTiles, offered } = position;
      const shown = [
        ...seats.flatMap((seat) => [...heldBy(seat), ...seat.sets.flatMap(({ tiles }) => tiles)]),
        ...deadTiles,
        ...(offered?.state === "discarded" ? [offered.tile] : []),
      ];
      expect(shown.length + sum(stacksOf(position).map(({ height }) => height))).toBe(136);
      expect(Math.max(...countsOf(shown))).toBeLessThanOrEqual(COPIES);
    }
  });

  test("the log keeps its numbers when its oldest lines are dropped", () => {
    const log = logOf(
      calls.filter(({ seat }) => seat === 1),
      () => NAMES,
      1,
    );
    expect(log.map(({ number }) => number)).toEqual(times(200, (age) => events.length - age));
  });
});

describe("a robbed kong", () => {
  const pung = { kind: "pung", tiles: tilesOf("2B 2B 2B"), isConcealed: false };
  const tiles = tilesOf("2B 2B 1C 2C 3C 4C 5C 6C 7C 8C 9C EW SW");
  const groups = ["1B 2B 3B", "1D 2D 3D", "4D 5D 6D", "7D 8D 9D", "RD RD"].map((text) => ({
    tiles: tilesOf(text),
  }));
  const win = { seat: 3, tile: "2B", source: "robbed", from: 2, groups, score: 1000 };
  const told = [
    [
      "StartHand",
      {
        hand: 1,
        seat: 2,
        east: 1,
        firstEast: 1,
        roundWind: "EW",
        tiles,
        liveTiles: 69,
        scores: [0, 0, 0, 0],
      },
    ],
    ["Inform", { kind: "fishing", seat: 3, isFishing: true, isStanding: true }],
    ["Inform", { kind: "discard", seat: 1, tile: "2B" }],
    ["Inform", { kind: "claim", seat: 2, from: 1, tile: "2B", set: pung }],
    ["Inform", { kind: "discard", seat: 2, tile: "EW" }],
    ["Inform", { kind: "draw", seat: 2, tile: "2B", isLoose: false, liveTiles: 68 }],
    ["Inform", { kind: "kong", seat: 2, tile: "2B", isAdded: true }],
    ["EndHand", { ending: "win", win, scores: [-2000, -1000, 4000, -1000] }],
  ].map(([routine, value]) => ({ seat: 2, routine, args: [value] }));

  test("is a pung again, and the winner's tiles are turned up", () => {
    expect(positionOf(told.slice(0, -1)).seats[1].sets[0].kind).toBe("kong");
    const { seats, deadTiles, scores } = positionOf(told);
    expect([seats[1].sets, deadTiles, scores[2]]).toEqual([[pung], ["EW"], 4000]);
    expect(heldBy(seats[2])).toEqual(tilesOf("1B 3B 1D 2D 3D 4D 5D 6D 7D 8D 9D RD RD 2B"));
  });

  test("is told in the log, newest first", () => {
    expect(logOf(told, () => NAMES, 2).map(({ number, text }) => `${number} ${text}`)).toEqual([
      "8 Mahjong! Three wins with Bamboos 2, robbed from the kong of Two, for a score of 1,000.",
      "7 You add Bamboos 2 to a pung, to make a kong.",
      "6 Your turn, with Bamboos 2 from the wall.",
      "5 You discard East Wind.",
      "4 You claim Bamboos 2 for a pung, and the turn with it.",
      "3 One discards Bamboos 2.",
      "2 Three is fishing, with a standing hand.",
      "1 Hand 1 is dealt, in the East round. One’s turn, as East.",
    ]);
  });
});

describe("the buttons of seat 1", () => {
  const turn = { id: 1, routine: "TakeTurn", args: [{ tiles: tilesOf("1B 5C 5C 5C 5C"), kongs: ["5C"] }] };
  const offer = (from, kinds, isRobbing = false) => ({
    id: 1,
    routine: "ClaimTile",
    args: [{ tile: "5C", from, isRobbing, claims: tilesOf(`${kinds} pass`).map((kind) => ({ kind })) }],
  });

  test.each([
    ["with no question", undefined, "5C", ""],
    ["in a turn, with nothing selected", turn, undefined, ""],
    ["with a lone tile selected", turn, "1B", "Discard"],
    ["with one of four selected", turn, "5C", "Declare Kong, Discard"],
    ["for a discard from the left", offer(4, "pung chow"), "5C", "Pickup, Chow, Pung, Pass"],
    ["for a discard from across", offer(3, "mahjong kong pung"), "5C", "Pung, Kong, Mahjong, Pass"],
    ["for a kong on the left", offer(4, "mahjong", true), undefined, "Mahjong, Pass"],
  ])("%s", (_, question, selected, expected) => {
    const enabled = Object.entries(answersTo(question, 1, selected)).filter(
      ([, answers]) => answers.length > 0,
    );
    expect(enabled.map(([name]) => name).join(", ")).toBe(expected);
    expect(promptFor(question, NAMES) === undefined).toBe(question === undefined);
  });
});

test("the next seat is on the right", () => {
  expect([1, 2, 3, 4].map((seat) => sideOf(seat, 3))).toEqual(["far", "left", "self", "right"]);
});

test("draws shorten the front of the wall, and loose tiles its end", () => {
  const sketch = (liveTiles, looseTilesDrawn) =>
    stacksOf({ liveTiles, looseTilesDrawn })
      .map(({ height, isDead }) => (isDead ? " dD" : " lL")[height])
      .join("");
  expect(sketch(69, 0)).toBe(`${" ".repeat(26)}l${"L".repeat(34)}DDDDDDD`);
  expect(sketch(4, 2)).toBe(`${" ".repeat(58)}LLDDDDDDD `);
});
