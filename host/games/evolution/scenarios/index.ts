import type { Random, Scenario } from "cardroom/game";
import { inTurn, times } from "../../../base/lists.js";
import { CONSTANTS, SEATS, TRAITS } from "../rules/pieces.js";
import { deal } from "../settings.js";
import type { Deal, Species } from "../types.js";
import { arranged, species } from "./arrange.js";
import { ATTACK_SCENARIOS } from "./attack-scenarios.js";
import { CARD_SCENARIOS } from "./card-scenarios.js";
import { FEEDING_SCENARIOS } from "./feeding-scenarios.js";

const everySeat: Scenario<Deal> = {
  name: "every-seat",
  games: SEATS.max,
  summary: "Every place in the order of the largest table. Either `before` or `after` may be empty.",
  trial: (index, random) => ({
    deal: { ...deal({ maxTurns: 2, deck: "shuffled" }, SEATS.max, random), startingSeat: 1 },
    seats: SEATS.max,
    seat: index + 1,
  }),
};

const fewOpponents = arranged(
  "few-opponents",
  4,
  "Players that fault are removed, so one opponent may be left, or none.",
  (random, index) => ({
    own: [species(3, 3, "carnivore"), ...times(2, () => species(2, random.below(4)))],
    others: times(inTurn([1, 0], index), () => [species(3, 1), species(3, 2)]),
    turns: 2,
  }),
);

function anySpecies(random: Random): Species {
  // Carnivores are what makes the other traits matter.
  const diet = random.below(3) === 0 ? (["carnivore"] as const) : [];
  const traits = [
    ...new Set([...diet, ...random.sample(TRAITS, random.between(0, CONSTANTS.MaxTraits - diet.length))]),
  ];
  const drawn = species(
    random.between(1, CONSTANTS.MaxPopulation),
    random.between(0, CONSTANTS.MaxBody),
    ...traits,
  );
  return { ...drawn, fatFood: traits.includes("fat-tissue") ? random.between(0, drawn.body) : 0 };
}

const mixtures = arranged("mixtures", 24, "Species of all kinds and sizes, drawn at random.", (random) => {
  const row = (): Species[] => times(random.between(1, 4), () => anySpecies(random));
  return {
    own: row(),
    others: times(random.between(2, 4), row),
    wateringHole: random.between(0, 30),
    cards: () => true,
    turns: random.between(1, 2),
  };
});

export const SCENARIOS: readonly Scenario<Deal>[] = [
  ...CARD_SCENARIOS,
  ...FEEDING_SCENARIOS,
  ...ATTACK_SCENARIOS,
  everySeat,
  fewOpponents,
  mixtures,
];
