import { describe, expect, test } from "vitest";
import silly from "../../../../host/games/evolution/house/silly.js";
import { wire } from "../../../../host/games/evolution/wire/wire.js";
import { times } from "../../../../host/base/lists.js";
import type { Seat } from "../../../../host/engine/types.js";
import { holdings, playOut, randomSeats, row, seatOf, seededDeal } from "./support.js";

const overTheWire = (value: unknown) => JSON.parse(JSON.stringify(value));

const PLAIN = [
  ["food", 0],
  ["body", 0],
  ["population", 1],
  ["traits", []],
];
const FAT = [
  ["food", 1],
  ["body", 3],
  ["population", 4],
  ["traits", ["fat-tissue", "horns"]],
  ["fat-food", 2],
];
const SITUATION = { wateringHole: 5, ...holdings("f1 b3 p4 s2 fat-tissue horns", "carnivore -8", 9) };

const CALLS = {
  start: { routine: "StartTurn", args: [SITUATION] },
  choose: { routine: "ChooseActions", args: [[row("p1")], [row("p1, p1"), []]] },
  feed: { routine: "Feed", args: [SITUATION, [row("p1"), []]] },
};
const MESSAGES = {
  start: [5, 9, [FAT], [[-8, "carnivore"]]],
  choose: [[[PLAIN]], [[PLAIN, PLAIN], []]],
  feed: [9, [FAT], [[-8, "carnivore"]], 5, [[PLAIN], []]],
};

function hearing(...messages: unknown[]) {
  const listener = wire.newListener();
  return messages.map((message) => listener.hear(message));
}

test("the three calls have the course's forms, at both ends, and only questions get a reply", () => {
  const exchanges = Object.values(CALLS).map((call) => wire.exchangeOf(call));
  expect(exchanges.map(({ message }) => message)).toStrictEqual(Object.values(MESSAGES));
  const heard = hearing(...Object.values(MESSAGES));
  expect(heard.map(({ call }) => call)).toStrictEqual(Object.values(CALLS));
  expect(exchanges.map((exchange) => "reply" in exchange)).toEqual([false, true, true]);
  expect(heard.map((each) => "replyWith" in each)).toEqual([false, true, true]);
});

describe("a reply", () => {
  const [, choose, feed] = hearing(...Object.values(MESSAGES));
  const heard = { choose, feed };
  const read = (name: string, value: unknown) => wire.exchangeOf(CALLS[name]).reply.read(value);

  test.each([
    ["feed", { kind: "pass" }, false],
    ["feed", { kind: "eat", species: 0 }, 0],
    ["feed", { kind: "eat", species: -1 }, -1],
    ["feed", { kind: "store", species: 1, tokens: 2 }, [1, 2]],
    ["feed", { kind: "attack", species: 1, opponent: 2, defender: 3 }, [1, 2, 3]],
    [
      "choose",
      {
        foodCard: 0,
        newSpecies: [
          { card: 1, traitCards: [2, 3] },
          { card: 4, traitCards: [] },
        ],
        replaceTraits: [{ species: 1, slot: 0, card: 5 }],
        growPopulation: [{ species: 2, card: 6 }],
        growBody: [{ species: 0, card: 7 }],
      },
      [0, [[2, 6]], [[0, 7]], [[1, 2, 3], [4]], [[1, 0, 5]]],
    ],
  ])("to %s with %j travels as %j", (name, answer, value) => {
    expect([heard[name].replyWith(answer), read(name, value)]).toStrictEqual([value, { answer }]);
  });

  test("spells out the lists that a player left out", () => {
    expect(choose.replyWith({ foodCard: 2 })).toEqual([2, [], [], [], []]);
  });

  test.each([
    ["feed", true],
    ["feed", [0]],
    ["feed", [0, 0, 0, 0]],
    ["feed", "0"],
    ["choose", [0, [], [], []]],
    ["choose", [0, [["population", 0, 1]], [], [], []]],
    ["choose", [0, [], [], [[]], []]],
    ["choose", null],
  ])("to %s with %j has no form at either end", (name, value) => {
    expect([heard[name].replyWith(value), read(name, value)]).toEqual([undefined, undefined]);
  });
});

describe("the player's end", () => {
  test.each([
    ["start choose start choose feed feed start", []],
    ["choose feed start", [0, 1]],
    ["start start feed choose", [1, 2]],
    ["start choose choose feed choose feed", [2, 4]],
  ])("in %s, refuses the messages %j, and goes on as it was", (order, refused) => {
    const heard = hearing(...order.split(" ").map((name) => MESSAGES[name]));
    expect(heard.flatMap((each, index) => ("breach" in each ? [index] : []))).toEqual(refused);
  });

  test.each([
    ["a string", "ok"],
    ["too few parts", [0, 0, []]],
    ["a negative hole", [-1, 0, [], []]],
    ["an unknown trait", [0, 0, [], [[0, "wings"]]]],
    ["a card that the deck lacks", [0, 0, [], [[8, "horns"]]]],
    ["fields out of order", [0, 0, [PLAIN.toReversed()], []]],
    ["a population of 8", [0, 0, [PLAIN.with(2, ["population", 8])], []]],
    ["fat without fat-tissue", [0, 0, [FAT.with(3, ["traits", []])], []]],
  ])("refuses %s, with no reply", (_name, message) => {
    expect(hearing(message)).toEqual([{ breach: "has none of the protocol's three forms" }]);
  });

  test("accepts a fat-food of 0 that is spelt out", () => {
    const [{ call }] = hearing([0, 0, [[...PLAIN, ["fat-food", 0]]], []]);
    expect(call.args[0].species).toEqual(row("p1"));
  });
});

/** The seat's answers make the round trip, and the calls that it would hear must be the very ones that were made. */
function remote(seat: Seat): Seat {
  const listener = wire.newListener();
  function travel({ routine, args }) {
    const { message, reply } = wire.exchangeOf({ routine, args });
    const { call, replyWith } = listener.hear(overTheWire(message));
    expect(JSON.stringify(call)).toBe(JSON.stringify({ routine, args }));
    return (answer: unknown) => reply.read(overTheWire(replyWith(answer)));
  }
  return {
    respond(request) {
      request.notices.forEach(travel);
      return travel(request.question)(seat.respond(request).answer);
    },
  };
}

test.each([3, 5, 8])("a game of %i is the same over the wire", (seats) => {
  for (const seed of times(4, String)) {
    const players = () => randomSeats(seed, seats).with(0, seatOf(silly()));
    const deal = { ...seededDeal(seed, seats), wateringHole: 30 };
    const direct = playOut(deal, players());
    expect(JSON.stringify(playOut(deal, players().map(remote)))).toBe(JSON.stringify(direct));
    expect(direct.outcome.faults).toEqual([]);
  }
});
