import { afterEach, describe, expect, test, vi } from "vitest";
import silly from "../../../../host/games/evolution/house/silly.js";
import strong from "../../../../host/games/evolution/house/strong.js";
import { sum, times } from "../../../../host/base/lists.js";
import { Random } from "../../../../host/engine/public/random.js";
import { holdings, playOut, row, seatOf, seededDeal } from "./support.js";

describe("the silly player", () => {
  const attack = (species, opponent, defender) => ({ kind: "attack", species, opponent, defender });

  test.each([
    [
      "stores where there is most room",
      "p7 b2 fat-tissue, b5 s2 fat-tissue",
      [],
      { kind: "store", species: 1, tokens: 3 },
    ],
    [
      "goes by room, though the hole holds less",
      "p7 b5 fat-tissue, b6 fat-tissue",
      [],
      { kind: "store", species: 1, tokens: 4 },
    ],
    [
      "stores on the larger of two with equal room",
      "b2 fat-tissue, p2 b2 fat-tissue",
      [],
      { kind: "store", species: 1, tokens: 2 },
    ],
    ["feeds a vegetarian before a carnivore", "p7 carnivore, p1", ["p1"], { kind: "eat", species: 1 }],
    ["compares population first", "p2 f1 b7, p3", [], { kind: "eat", species: 1 }],
    ["compares food next", "p3 b7, p3 f1", [], { kind: "eat", species: 1 }],
    ["compares body last, and then takes the leftmost", "p3, p3 b1, p3 b1", [], { kind: "eat", species: 1 }],
    [
      "attacks the largest prey, of the earliest player",
      "carnivore",
      ["p2", "p7 climbing, p3, p3", "p3"],
      attack(0, 1, 1),
    ],
    [
      "picks the carnivore before the prey",
      "carnivore climbing, p2 carnivore",
      ["p7 climbing, p1"],
      attack(1, 0, 1),
    ],
    [
      "keeps to the leftmost of equal carnivores",
      "carnivore, carnivore climbing",
      ["p7 climbing, p1"],
      attack(0, 0, 1),
    ],
    [
      "passes over a carnivore with no target",
      "p5 carnivore, carnivore climbing",
      ["climbing"],
      attack(1, 0, 0),
    ],
    ["passes with nothing to do", "f1, carnivore", ["climbing"], { kind: "pass" }],
  ])("%s", (_name, own, others, feeding) => {
    expect(silly().Feed({ wateringHole: 4, ...holdings(own) }, others.map(row))).toEqual(feeding);
  });

  test.each([3, 4, 5, 6, 7])("spends %i cards in the order of trait and food", (count) => {
    const hand = ["carnivore -7", "ambush 3", "carnivore -8", "fertile", "horns", "long-neck", "symbiosis"];
    const player = silly();
    player.StartTurn({ wateringHole: 0, ...holdings("p1, p1", hand.slice(0, count).join(", ")) });
    expect(player.ChooseActions([], [])).toEqual({
      foodCard: 1,
      newSpecies: [{ card: 2, traitCards: [0] }],
      growPopulation: count > 3 ? [{ species: 2, card: 3 }] : [],
      growBody: count > 4 ? [{ species: 2, card: 4 }] : [],
      replaceTraits: count > 5 ? [{ species: 2, slot: 0, card: 5 }] : [],
    });
  });
});

afterEach(() => vi.restoreAllMocks());

test("the strong player earns more than the silly one does with the same cards", () => {
  const random = new Random("strong");
  vi.spyOn(Math, "random").mockImplementation(() => random.word() / 2 ** 32);
  const leadOf = (first: typeof silly) =>
    sum(
      times(20, (seed) => {
        const { points } = playOut(seededDeal(`${seed}`, 3), [first(), silly(), silly()].map(seatOf)).outcome;
        return 2 * points[0] - points[1] - points[2];
      }),
    );
  expect(leadOf(strong)).toBeGreaterThan(Math.max(0, leadOf(silly)));
});
