import { compareText, sum, times } from "../../../base/lists.js";
import type * as EvolutionParam from "../EvolutionParam.js";
import type { Card, Holdings, Row, Species, Trait } from "../types.js";

export const CONSTANTS: Readonly<Record<keyof typeof EvolutionParam, number>> = {
  MaxPopulation: 7,
  MaxBody: 7,
  MaxTraits: 3,
  HardShellMargin: 4,
};

export const SEATS = { min: 3, max: 8 } as const;

export const TRAITS = [
  "ambush",
  "burrowing",
  "carnivore",
  "climbing",
  "cooperation",
  "fat-tissue",
  "fertile",
  "foraging",
  "hard-shell",
  "herding",
  "horns",
  "long-neck",
  "pack-hunting",
  "scavenger",
  "symbiosis",
  "warning-call",
] as const satisfies Trait[];

/** A trait's cards have every food value from minus this to this. */
export const mostFoodOn = (trait: Trait): number => (trait === "carnivore" ? 8 : 3);

/** All 122 cards, in the order of `compareCards`. */
export const DECK: readonly Card[] = TRAITS.flatMap((trait) =>
  times(2 * mostFoodOn(trait) + 1, (index) => ({ food: index - mostFoodOn(trait), trait })),
);

export const compareCards = (a: Card, b: Card): number => compareText(a.trait, b.trait) || a.food - b.food;

export const newSpecies = (traits: Trait[] = []): Species => ({
  food: 0,
  body: 0,
  population: 1,
  traits,
  fatFood: 0,
});

export const has = (species: Species | undefined, trait: Trait): boolean =>
  species?.traits.includes(trait) ?? false;

export const isHungry = ({ food, population }: Species): boolean => food < population;

export const roomForFat = (species: Species): number =>
  has(species, "fat-tissue") ? species.body - species.fatFood : 0;

export const copyRow = (row: Row): Species[] =>
  row.map((species) => ({ ...species, traits: [...species.traits] }));

/** Cards never change, so they are shared. */
export const copyHoldings = ({ bag, species, cards }: Holdings): Holdings => ({
  bag,
  species: copyRow(species),
  cards: [...cards],
});

export const scoreOf = ({ bag, species }: Pick<Holdings, "bag" | "species">): number =>
  bag + sum(species.map(({ population, traits }) => population + traits.length));
