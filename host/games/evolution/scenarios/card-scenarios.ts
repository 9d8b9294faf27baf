import { inTurn, times } from "../../../base/lists.js";
import { CONSTANTS, TRAITS } from "../rules/pieces.js";
import type { Species } from "../types.js";
import { arranged, species } from "./arrange.js";

const { MaxBody, MaxPopulation } = CONSTANTS;

const anyCard = (): boolean => true;

export const CARD_SCENARIOS = [
  arranged("short-hands", 4, "A hand may have as few as four cards.", (random) => ({
    own: [species(random.between(1, 3), random.below(3))],
    cards: anyCard,
  })),

  arranged(
    "large-hands",
    4,
    "Cards that were kept make a hand of up to 30. A species still has three traits at most.",
    (random, index) => ({
      own: [species(random.between(1, 3), random.below(3))],
      cards: anyCard,
      handSize: inTurn([11, 16, 22, 30], index),
    }),
  ),

  arranged(
    "equal-cards",
    4,
    "All cards have the same food value. Each can still be used only once.",
    (random) => {
      const value = random.between(-3, 3);
      return { own: [species(2, 2)], cards: ({ food }) => food === value, handSize: 8 };
    },
  ),

  arranged(
    "one-trait-hands",
    16,
    "All cards have a trait that the species have already. None may get it twice.",
    (random, index) => {
      const held = inTurn(TRAITS, index);
      const traits = [
        held,
        ...random.sample(
          TRAITS.filter((trait) => trait !== held),
          2,
        ),
      ];
      return {
        own: [species(2, 2, ...random.shuffled(traits))],
        cards: ({ trait }) => trait === held,
        handSize: 5,
      };
    },
  ),

  arranged(
    "no-traits",
    4,
    "A species without traits has none to replace, and cannot be given one.",
    (random) => ({
      own: times(3, () => species(random.between(1, 3), random.below(3))),
      cards: anyCard,
      handSize: 10,
    }),
  ),

  arranged(
    "full-grown",
    6,
    `Population and body stop at ${MaxPopulation}, and two purchases in one turn add up.`,
    (_random, index) => {
      const below = index % 2;
      return {
        own: times(1 + (index % 3), () => species(MaxPopulation - below, MaxBody - below, "fertile")),
        handSize: 12,
      };
    },
  ),

  arranged(
    "many-species",
    4,
    "A row has no limit. New species are numbered on from its end.",
    (random, index) => {
      const row = (length: number): Species[] =>
        times(length, () => species(random.between(1, 2), random.below(4)));
      return {
        own: row(inTurn([5, 8, 11, 14], index)),
        others: [row(12), row(2)],
        cards: anyCard,
        wateringHole: 20,
      };
    },
  ),
];
