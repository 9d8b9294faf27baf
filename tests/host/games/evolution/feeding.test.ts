import { describe, expect, test } from "vitest";
import { feed, optionsFor, visits } from "../../../../host/games/evolution/rules/feeding.js";
import { board, cards, row, rowsOf } from "./support.js";

test.each([
  ["takes one token", "p3", 5, "p3 f1", 4],
  ["forages for a second", "p3 foraging", 5, "p3 f2 foraging", 3],
  ["forages only while it is hungry", "p1 foraging", 5, "f1 foraging", 4],
  ["forages only while there is food", "p3 foraging", 1, "p3 f1 foraging", 0],
  ["shares to the right", "cooperation, p2, p2", 5, "f1 cooperation, p2 f1, p2", 3],
  ["shares with a carnivore too", "cooperation, carnivore", 5, "f1 cooperation, f1 carnivore", 3],
  ["shares with nobody at the end of its row", "cooperation", 5, "f1 cooperation", 4],
  [
    "shares no further than a fed neighbour",
    "cooperation, f1 cooperation, p1",
    5,
    "f1 cooperation, f1 cooperation, p1",
    4,
  ],
  [
    "shares each bite that it took",
    "p2 foraging cooperation, p7 foraging",
    9,
    "p2 f2 foraging cooperation, p7 f4 foraging",
    3,
  ],
  ["shares no bite that it did not take", "foraging cooperation, p7", 9, "f1 foraging cooperation, p7 f1", 7],
  ["forages before it shares", "p2 foraging cooperation, p2", 2, "p2 f2 foraging cooperation, p2", 0],
  [
    "shares one bite down the row before the next",
    "p2 foraging cooperation, p2 cooperation, p2",
    4,
    "p2 f2 foraging cooperation, p2 f1 cooperation, p2 f1",
    0,
  ],
])("a species that eats %s", (_name, before, hole, after, holeAfter) => {
  const table = board([before], hole);
  feed(table, table.players[0], { kind: "eat", species: 0 });
  expect([rowsOf(table), table.wateringHole]).toEqual([[row(after)], holeAfter]);
});

test("storing fat is not eating", () => {
  const table = board(["b4 s1 fat-tissue foraging cooperation, p1"], 5);
  feed(table, table.players[0], { kind: "store", species: 0, tokens: 2 });
  expect([rowsOf(table), table.wateringHole]).toEqual([
    [row("b4 s3 fat-tissue foraging cooperation, p1")],
    3,
  ]);
});

describe("an attack", () => {
  const ATTACK = { kind: "attack", species: 0, opponent: 0, defender: 0 } as const;

  test.each([
    ["feeds the attacker from the hole", ["carnivore", "p3"], 5, ["f1 carnivore", "p2"], 4],
    ["trims the defender's food", ["carnivore", "p3 f3"], 5, ["f1 carnivore", "p2 f2"], 4],
    ["costs the attacker 1 for horns", ["p2 carnivore", "p2 horns"], 5, ["f1 carnivore", "horns"], 4],
    ["meets the horns of a defender that dies", ["p2 carnivore", "horns"], 5, ["f1 carnivore", ""], 4],
    [
      "leaves no hunger after horns",
      ["p2 f1 carnivore", "p2 horns", "scavenger"],
      5,
      ["f1 carnivore", "horns", "f1 scavenger"],
      4,
    ],
    [
      "feeds nobody if horns kill the attacker",
      ["carnivore, p1", "p2 horns", "scavenger"],
      5,
      ["p1", "horns", "scavenger"],
      5,
    ],
    [
      "lets the attacker forage and share",
      ["p2 carnivore foraging cooperation, p3", "p2"],
      9,
      ["p2 f2 carnivore foraging cooperation, p3 f2", "p1"],
      5,
    ],
    [
      "lets the attacker scavenge",
      ["p2 carnivore scavenger", "p2"],
      9,
      ["p2 f2 carnivore scavenger", "p1"],
      7,
    ],
    [
      "lets scavengers forage and share",
      ["carnivore", "p1, p2 scavenger foraging cooperation, p1"],
      9,
      ["f1 carnivore", "p2 f2 scavenger foraging cooperation, f1"],
      5,
    ],
  ])("%s", (_name, before, hole, after, holeAfter) => {
    const table = board(before, hole);
    feed(table, table.players[0], ATTACK);
    expect([rowsOf(table), table.wateringHole]).toEqual([after.map(row), holeAfter]);
  });

  test("counts opponents and scavengers from the attacker, and a scavenger that has passed eats too", () => {
    const table = board(["scavenger", "carnivore", "p2 scavenger"], 2);
    feed(table, table.players[2], { kind: "pass" });
    feed(table, table.players[1], ATTACK);
    expect(rowsOf(table)).toEqual(["scavenger", "f1 carnivore", "f1 scavenger"].map(row));
  });

  test("pays the defender's extinction first, at the front of the hand, and as far as the deck goes", () => {
    const table = board(["carnivore", "horns"], 1, cards("ambush, burrowing, climbing"));
    table.players[1].cards = cards("fertile");
    feed(table, table.players[0], ATTACK);
    expect(table.players.map((player) => player.cards)).toEqual([
      cards("climbing"),
      cards("ambush, burrowing, fertile"),
    ]);
    expect([rowsOf(table), table.deck]).toEqual([[[], []], []]);
  });
});

test("the options are each meal, each target and each full store, and there are none at an empty hole", () => {
  const own = row("p1, f1, b5 s1 carnivore fat-tissue, f1 b2 s2 fat-tissue");
  const others = [row("climbing"), row(""), row("p1, p1")];
  expect(optionsFor(own, others, 3)).toEqual([
    { kind: "eat", species: 0 },
    { kind: "store", species: 2, tokens: 3 },
    { kind: "attack", species: 2, opponent: 2, defender: 0 },
    { kind: "attack", species: 2, opponent: 2, defender: 1 },
  ]);
  expect(optionsFor(own, others, 0)).toEqual([]);
});

test.each([
  ["goes round until all are fed", ["p2", "p1", "p3"], 9, [1, 2, 3, 1, 3, 3]],
  ["stops when the hole is empty", ["p2", "p2", "p2"], 4, [1, 2, 3, 1]],
  [
    "comes back to a player that gains an option",
    ["carnivore herding", "carnivore climbing", "f1 climbing warning-call, f1"],
    9,
    [2, 1],
  ],
])("feeding %s", (_name, rows, hole, seats) => {
  const table = board(rows, hole);
  const visited = [];
  for (const { player, options } of visits(table)) {
    visited.push(player.seat);
    feed(table, player, options[0]);
  }
  expect(visited).toEqual(seats);
});
