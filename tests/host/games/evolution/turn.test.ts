import { expect, test } from "vitest";
import { carryOut, onlyFood } from "../../../../host/games/evolution/rules/actions.js";
import { boardOf } from "../../../../host/games/evolution/rules/board.js";
import { compareCards, DECK, scoreOf } from "../../../../host/games/evolution/rules/pieces.js";
import { applyAutomaticTraits, dealCards, endTurn } from "../../../../host/games/evolution/rules/turn.js";
import { board, cards, dealOf, holdings, row, rowsOf } from "./support.js";

test("the deck has 122 different cards in order, 17 of them carnivore", () => {
  expect(new Set(DECK.map((card) => JSON.stringify(card))).size).toBe(122);
  expect(DECK.filter(({ trait }) => trait === "carnivore")).toHaveLength(17);
  expect(DECK.toReversed().sort(compareCards)).toEqual(DECK);
});

test("each draws three cards and one for each species, to the front of its hand, and nobody is without a species", () => {
  const table = boardOf(dealOf([holdings("p1, p1", "horns"), holdings("")], { startingSeat: 2 }));
  dealCards(table);
  expect(table.players).toMatchObject([
    { seat: 2, species: row("p1"), cards: DECK.slice(0, 4) },
    { seat: 1, species: row("p1, p1"), cards: [...DECK.slice(4, 9), ...cards("horns")] },
  ]);
});

test("cards buy species, then traits, then growth, and are named by their places before any is spent", () => {
  const hand = "ambush, horns 2, climbing, fertile, herding, scavenger, foraging, symbiosis, burrowing";
  const table = boardOf(dealOf([holdings("b3 s2 carnivore fat-tissue long-neck", hand)]));
  carryOut(table, table.players[0], {
    foodCard: 1,
    newSpecies: [{ card: 0, traitCards: [3, 2] }],
    replaceTraits: [
      { species: 1, slot: 0, card: 4 },
      { species: 0, slot: 1, card: 8 },
    ],
    growPopulation: [{ species: 1, card: 5 }],
    growBody: [{ species: 0, card: 7 }],
  });
  expect(table).toMatchObject({
    wateringHole: 2,
    players: [
      { species: row("b4 carnivore burrowing long-neck, p2 herding climbing"), cards: cards("foraging") },
    ],
  });
});

test("fat-tissue that replaces itself loses its store too", () => {
  const table = boardOf(dealOf([holdings("b3 s2 fat-tissue", "horns, fat-tissue")]));
  carryOut(table, table.players[0], { ...onlyFood(0), replaceTraits: [{ species: 0, slot: 0, card: 1 }] });
  expect(rowsOf(table)).toEqual([row("b3 fat-tissue")]);
});

test("the hole is clamped at 0 after each food card", () => {
  const table = boardOf(dealOf([holdings("", "carnivore -8"), holdings("", "horns 3")], { wateringHole: 2 }));
  for (const player of table.players) carryOut(table, player, onlyFood(0));
  expect(table.wateringHole).toBe(3);
});

test.each([
  ["fertile adds 1, up to 7", ["fertile, p7 fertile"], 0, ["p2 fertile, p7 fertile"], 0],
  [
    "long-neck eats in turn order",
    ["long-neck carnivore", "long-neck"],
    1,
    ["f1 long-neck carnivore", "long-neck"],
    0,
  ],
  [
    "long-neck forages and shares",
    ["p2 long-neck foraging cooperation, p3"],
    9,
    ["p2 f2 long-neck foraging cooperation, p3 f2"],
    5,
  ],
  [
    "fertile comes before long-neck",
    ["long-neck foraging fertile"],
    9,
    ["p2 f2 long-neck foraging fertile"],
    7,
  ],
  [
    "fat comes after long-neck, and the excess stays",
    ["p2 b4 s4 fat-tissue long-neck"],
    9,
    ["p2 f2 b4 s3 fat-tissue long-neck"],
    8,
  ],
  [
    "fat is not eating",
    ["p3 b1 s1 fat-tissue foraging cooperation, p1"],
    9,
    ["p3 f1 b1 fat-tissue foraging cooperation, p1"],
    9,
  ],
])("before feeding, %s", (_name, before, hole, after, holeAfter) => {
  const table = board(before, hole);
  applyAutomaticTraits(table);
  expect([rowsOf(table), table.wateringHole]).toEqual([after.map(row), holeAfter]);
});

test("at the end of a turn the unfed starve, extinctions pay in turn order, food is bagged and fat stays", () => {
  const table = board(["p2, p4 f3, p1, f1 b2 s2 fat-tissue", "p1"], 6, DECK.slice(0, 5));
  endTurn(table);
  expect(table).toMatchObject({
    wateringHole: 6,
    players: [
      { bag: 4, species: row("p3, b2 s2 fat-tissue"), cards: [...DECK.slice(2, 4), ...DECK.slice(0, 2)] },
      { bag: 0, species: [], cards: DECK.slice(4, 5) },
    ],
  });
});

test("the score is bag, population and traits, and neither body, fat, food nor cards", () => {
  expect(scoreOf(holdings("p3 b5 s2 f1 fat-tissue horns, p2", "ambush", 10))).toBe(17);
});
