// The reference strategy of the course that Evolution's rules come from.
import { at } from "../../../base/lists.js";
import type { Option } from "../rules/feeding.js";
import { compareCards, roomForFat } from "../rules/pieces.js";
import type { Feeding, Holdings, Plan, Player, Row, Species } from "../types.js";
import { housePlayer } from "./house-player.js";

const PREFERENCE: readonly Option["kind"][] = ["store", "eat", "attack"];

export default function silly(): Player {
  return housePlayer({
    plan: sillyPlan,
    feeding: ({ species }, others, options) => sillyFeeding(species, others, options),
  });
}

/** The cards in sorted order: food, a new species, its trait, its population, its body, and another trait. */
function sillyPlan({ cards, species: { length: species } }: Holdings): Plan {
  const sorted = [...cards.keys()].sort((a, b) => compareCards(at(cards, a), at(cards, b)));
  const nth = (place: number): number[] => sorted.slice(place, place + 1);
  return {
    foodCard: at(sorted, 0),
    newSpecies: nth(1).map((card) => ({ card, traitCards: nth(2) })),
    growPopulation: nth(3).map((card) => ({ species, card })),
    growBody: nth(4).map((card) => ({ species, card })),
    replaceTraits: nth(5).map((card) => ({ species, slot: 0, card })),
  };
}

const compareSpecies = (a: Species, b: Species): number =>
  a.population - b.population || a.food - b.food || a.body - b.body;

/** The most room for fat, or else the largest vegetarian, or else the largest carnivore and its largest prey. */
export function sillyFeeding(own: Row, others: readonly Row[], options: readonly Option[]): Feeding {
  const preyOf = ({ opponent, defender }: Extract<Option, { kind: "attack" }>): Species =>
    at(at(others, opponent), defender);

  function isBetter(option: Option, best: Option): boolean {
    if (option.kind !== best.kind) return PREFERENCE.indexOf(option.kind) < PREFERENCE.indexOf(best.kind);
    if (option.kind === "attack" && best.kind === "attack" && option.species === best.species) {
      return compareSpecies(preyOf(option), preyOf(best)) > 0;
    }
    const [eater, bestEater] = [at(own, option.species), at(own, best.species)];
    const moreRoom = option.kind === "store" ? roomForFat(eater) - roomForFat(bestEater) : 0;
    return (moreRoom || compareSpecies(eater, bestEater)) > 0;
  }

  if (options.length === 0) return { kind: "pass" };
  // Options come leftmost and earliest first, which settles the ties.
  return options.reduce((best, option) => (isBetter(option, best) ? option : best));
}
