// Step 4 of a turn: what a player's cards buy, and which purchases the rules forbid.
import { at } from "../../../base/lists.js";
import type {
  Board,
  Card,
  Growth,
  Holdings,
  Objection,
  Plan,
  PlayerState,
  Species,
  Trait,
} from "../types.js";
import { noSuch } from "./no-such.js";
import { CONSTANTS, copyRow, newSpecies } from "./pieces.js";

const { MaxBody, MaxPopulation, MaxTraits } = CONSTANTS;

export const onlyFood = (foodCard: number): Plan => ({
  foodCard,
  newSpecies: [],
  replaceTraits: [],
  growPopulation: [],
  growBody: [],
});

export function cardsUsedBy(plan: Plan): number[] {
  const used = [plan.foodCard];
  for (const { card, traitCards } of plan.newSpecies) used.push(card, ...traitCards);
  for (const { card } of [...plan.replaceTraits, ...plan.growPopulation, ...plan.growBody]) used.push(card);
  return used;
}

export function objectionToPlan({ species, cards }: Holdings, plan: Plan): Objection | undefined {
  return objectionToCards(cards, cardsUsedBy(plan)) ?? evolve(copyRow(species), cards, plan);
}

/** The plan must be legal. */
export function carryOut(board: Board, player: PlayerState, plan: Plan): void {
  board.watch?.({ step: "actions", player, plan });
  board.wateringHole = Math.max(0, board.wateringHole + at(player.cards, plan.foodCard).food);
  evolve(player.species, player.cards, plan);
  const used = cardsUsedBy(plan);
  player.cards = player.cards.filter((_, index) => !used.includes(index));
}

function objectionToCards(hand: readonly Card[], used: readonly number[]): Objection | undefined {
  const unheld = used.find((card) => hand[card] === undefined);
  if (unheld !== undefined) return noSuch("card", unheld, hand.length, `used card ${unheld}`, "its hand");
  const repeated = used.find((card, place) => used.indexOf(card) < place);
  if (repeated === undefined) return undefined;
  return {
    message: `used card ${repeated} more than once`,
    expected: "each card once at most, the food card included",
    actual: `cards ${used.join(", ")}`,
  };
}

/** Changes the row, and stops at the first purchase that is forbidden. So judging and doing cannot disagree. */
function evolve(row: Species[], hand: readonly Card[], plan: Plan): Objection | undefined {
  const traitOn = (card: number): Trait => at(hand, card).trait;
  return (
    firstOf(plan.newSpecies, ({ traitCards }) => found(row, traitCards.map(traitOn))) ??
    firstOf(plan.replaceTraits, ({ species, slot, card }) => replace(row, species, slot, traitOn(card))) ??
    firstOf(plan.growPopulation, (growth) => grow(row, growth, "population", MaxPopulation)) ??
    firstOf(plan.growBody, (growth) => grow(row, growth, "body", MaxBody))
  );
}

function firstOf<Purchase>(
  purchases: readonly Purchase[],
  make: (purchase: Purchase) => Objection | undefined,
): Objection | undefined {
  for (const purchase of purchases) {
    const objection = make(purchase);
    if (objection) return objection;
  }
  return undefined;
}

function found(row: Species[], traits: Trait[]): Objection | undefined {
  const index = row.push(newSpecies(traits)) - 1;
  if (traits.length <= MaxTraits) return objectionToTraits(index, traits);
  return {
    message: `gave its new species ${index} ${traits.length} traits, but a species has ${MaxTraits} at most`,
    expected: `${MaxTraits} traitCards at most`,
    actual: traits.join(", "),
  };
}

function replace(row: Species[], index: number, slot: number, trait: Trait): Objection | undefined {
  const species = row[index];
  if (!species) return noSuchSpecies(row, index, `replaced a trait of species ${index}`);
  const { traits } = species;
  if (traits[slot] === undefined) {
    return noSuch("trait", slot, traits.length, `replaced trait ${slot} of species ${index}`, "that species");
  }
  if (traits[slot] === "fat-tissue") species.fatFood = 0;
  traits[slot] = trait;
  return objectionToTraits(index, traits);
}

function grow(
  row: Species[],
  { species: index }: Growth,
  size: "population" | "body",
  most: number,
): Objection | undefined {
  const species = row[index];
  if (!species) return noSuchSpecies(row, index, `grew the ${size} of species ${index}`);
  if (++species[size] <= most) return undefined;
  return {
    message: `grew the ${size} of species ${index} beyond ${most}`,
    expected: `a ${size} of ${most} at most`,
    actual: `a ${size} of ${species[size]}`,
  };
}

const noSuchSpecies = (row: Species[], index: number, deed: string): Objection =>
  noSuch("species", index, row.length, deed, "its row, with the new ones,");

function objectionToTraits(index: number, traits: readonly Trait[]): Objection | undefined {
  const repeated = traits.find((trait, slot) => traits.indexOf(trait) < slot);
  return (
    repeated && {
      message: `gave species ${index} the trait ${repeated} twice`,
      expected: "traits that all differ",
      actual: traits.join(", "),
    }
  );
}
