import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ChooseActions } from "../../../../host/games/evolution/questions/choose-actions.js";
import { Feed } from "../../../../host/games/evolution/questions/feed.js";
import { onlyFood } from "../../../../host/games/evolution/rules/actions.js";
import type { Question } from "../../../../host/engine/game.js";
import { times } from "../../../../host/base/lists.js";
import { Random } from "../../../../host/engine/public/random.js";
import { holdings, row } from "./support.js";

const HAND = "horns, horns 1, ambush, climbing, fertile, herding";
const choosing = new ChooseActions(
  1,
  { wateringHole: 0, ...holdings("p6 b7 horns ambush, p1", HAND) },
  [],
  [],
);
const feeding = new Feed(
  1,
  { wateringHole: 2, ...holdings("p2, f1, p2 b3 carnivore, f1 b5 s2 fat-tissue, f1 carnivore") },
  [
    row("p1, climbing, f1 burrowing, hard-shell, p2 herding, symbiosis, b1"),
    row("warning-call, p1"),
    row(""),
  ],
);

const on = (species: number, card: number) => ({ species, card });
const attack = (opponent: number, defender: number, species = 2) => ({
  kind: "attack",
  species,
  opponent,
  defender,
});
const store = (tokens: number, species = 3) => ({ kind: "store", species, tokens });

function expectViolation(question: Question, reply: unknown, kind: string, message: string) {
  const text = expect.stringMatching(/\S/);
  expect(question.judge(reply)).toEqual({
    violation: { kind, message: expect.stringContaining(message), expected: text, actual: text },
  });
}

describe("ChooseActions", () => {
  test.each([
    [undefined, "returned undefined instead of an object of type Actions"],
    [{ $exotic: "a promise" }, "returned a promise instead"],
    [[0, [], [], [], []], "returned [0, [], [], [], []] instead"],
    [{}, "foodCard is undefined, not a number"],
    [{ foodCard: "0" }, 'foodCard is "0", not a number'],
    [{ foodCard: NaN }, "foodCard is NaN, not a number"],
    [{ foodCard: 0, growBody: on(0, 1) }, "growBody is { species: 0, card: 1 }, not an array"],
    [{ foodCard: 0, growBody: [[0, 1]] }, "growBody[0] is [0, 1], not { species, card }"],
    [
      { foodCard: 0, newSpecies: [{ card: 1, traitCards: [2, undefined] }] },
      "newSpecies[0].traitCards[1] is undefined",
    ],
  ])("%j is no play", (reply, message) => expectViolation(choosing, reply, "no-play", message));

  test.each([
    [{ foodCard: 6 }, "used card 6, but its hand has 6 cards, counted from 0"],
    [{ foodCard: -1 }, "used card -1"],
    [{ foodCard: 0.5 }, "used card 0.5"],
    [{ growPopulation: [on(1, 0)] }, "used card 0 more than once"],
    [{ newSpecies: [{ card: 2, traitCards: [2] }] }, "used card 2 more than once"],
    [{ newSpecies: [{ card: 1, traitCards: [2, 3, 4, 5] }] }, "4 traits, but a species has 3 at most"],
    [{ foodCard: 5, newSpecies: [{ card: 2, traitCards: [0, 1] }] }, "gave species 2 the trait horns twice"],
    [{ replaceTraits: [{ ...on(0, 1), slot: 1 }] }, "gave species 0 the trait horns twice"],
    [{ replaceTraits: [{ ...on(0, 3), slot: 2 }] }, "trait 2 of species 0, but that species has 2 traits"],
    [{ replaceTraits: [{ ...on(1, 3), slot: 0 }] }, "trait 0 of species 1, but that species has none"],
    [{ replaceTraits: [{ ...on(2, 3), slot: 0 }] }, "replaced a trait of species 2, but"],
    [{ newSpecies: [{ card: 1 }], growBody: [on(3, 2)] }, "with the new ones, has 3 species"],
    [{ growPopulation: [on(0, 1), on(0, 2)] }, "grew the population of species 0 beyond 7"],
    [{ growBody: [on(0, 1)] }, "grew the body of species 0 beyond 7"],
  ])("%j is illegal", (reply, message) => {
    expectViolation(choosing, { foodCard: 0, ...reply }, "illegal-play", message);
  });

  test("what is left out, null, -0 or surplus is put into one form", () => {
    const reply = {
      foodCard: -0,
      newSpecies: [{ card: 1, why: "" }],
      growBody: null,
      growPopulation: [on(2, 2)],
    };
    expect(choosing.judge(reply)).toStrictEqual({
      answer: { ...onlyFood(0), newSpecies: [{ card: 1, traitCards: [] }], growPopulation: [on(2, 2)] },
    });
  });

  test("the journal has the fields in order, and each list after its length", () => {
    const plan = {
      foodCard: 5,
      newSpecies: [{ card: 0, traitCards: [1] }],
      replaceTraits: [{ ...on(2, 3), slot: 0 }],
      growPopulation: [on(1, 4)],
      growBody: [on(2, 2)],
    };
    expect(choosing.encode(plan)).toEqual([5, 1, 0, 1, 1, 1, 2, 0, 3, 1, 1, 4, 1, 2, 2]);
  });

  test("a forged length is refused before anything more is read", () => {
    const codes = [0, 2 ** 40, 1];
    expect(() => choosing.decode(() => codes.shift())).toThrow(RangeError);
    expect(codes).toEqual([1]);
  });
});

describe("Feed", () => {
  test.each([
    [false, "returned false instead of an object of type Feeding"],
    [{ kind: "graze" }, 'kind is "graze", not "eat", "store", "attack" or "pass"'],
    [{ kind: "store", species: 3 }, "tokens is undefined, not a number"],
  ])("%j is no play", (reply, message) => expectViolation(feeding, reply, "no-play", message));

  test.each([
    [{ kind: "eat", species: -1 }, "fed species -1, but its row has 5 species"],
    [{ kind: "eat", species: 1 }, "that species is not hungry"],
    [{ kind: "eat", species: 2 }, "a carnivore must attack to eat"],
    [store(1, 0), "which has no fat-tissue"],
    [store(0), "a whole number from 1"],
    [store(1.5), "a whole number from 1"],
    [store(4), "a body of 5 with 2 already stored has room for 3"],
    [store(3), "the watering hole holds only 2"],
    [attack(0, 0, 0), "only a carnivore can attack"],
    [attack(0, 0, 4), "that species is not hungry"],
    [attack(3, 0), "attacked opponent 3, but it has 3 opponents"],
    [attack(2, 0), "that opponent has none"],
    [attack(0, 1), "climbing blocks that: the defender has it, and the attacker does not"],
    [attack(0, 2), "burrowing blocks that: the defender's food equals its population of 1"],
    [
      attack(0, 3),
      "hard-shell blocks that: the attacker's body is 3, and must be at least the defender's 0 plus 4",
    ],
    [attack(0, 4), "herding blocks that: the attacker's population of 2 is not above the defender's 2"],
    [attack(0, 5), "symbiosis blocks that: the right neighbour's body of 1 is larger than the defender's 0"],
    [attack(1, 1), "warning-call blocks that: the defender's left neighbour has it"],
  ])("%j is illegal", (reply, message) => expectViolation(feeding, reply, "illegal-play", message));

  test.each([
    [{ kind: "pass" }, [0]],
    [{ kind: "eat", species: 0 }, [1, 0]],
    [store(1), [2, 3, 1]],
    [attack(0, 6), [3, 2, 0, 6]],
  ])("%j is legal, and has the code %j", (answer, codes) => {
    expect(feeding.judge({ tokens: undefined, ...answer })).toStrictEqual({ answer });
    expect(feeding.encode(answer)).toEqual(codes);
  });
});

describe.each<Question>([choosing, feeding])("the journal's codes for $routine", (question) => {
  test("give each legal answer back", () => {
    const random = new Random("codes");
    for (const answer of times(200, () => question.randomAnswer(random))) {
      const codes = question.encode(answer);
      expect([question.decode(() => codes.shift()), codes]).toEqual([answer, []]);
    }
  });

  test("are either those of a legal answer, or a RangeError", () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.oneof(fc.nat(1), fc.nat(7))), (codes) => {
        let answer: unknown;
        try {
          answer = question.decode(() => codes.next().value);
        } catch (error) {
          expect(error).toBeInstanceOf(RangeError);
          return;
        }
        expect(question.judge(answer)).toEqual({ answer });
      }),
    );
  });
});
