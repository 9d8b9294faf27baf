// An Evolution player that plays legally and without much of a plan. Start with ChooseActions.
//
// Each game loads this module anew, so the variables below need no resetting.
// Qualification starts some games from arranged positions, so be ready for species that you would never breed.
// Export the three routines and nothing else. Helpers may go into files whose names begin with your team's.
import {
  type Actions,
  type Feeding,
  HardShellMargin,
  MaxPopulation,
  type Situation,
  type Species,
  type Trait,
} from "./EvolutionParam.js";

let mine: Situation;

export function StartTurn(situation: Situation): void {
  mine = situation;
  console.log(`I have ${mine.species.length} species, and ${mine.bag} in my bag.`);
}

export function ChooseActions(_before: Species[][], _after: Species[][]): Actions {
  // Cards are named by their index in the hand, so sort the indexes and leave the hand as it is.
  const foodOn = (card: number): number => mine.cards[card]?.food ?? 0;
  const richestFirst = [...mine.cards.keys()].sort((a, b) => foodOn(b) - foodOn(a));
  // A hand has at least four cards, so the defaults only satisfy the compiler.
  const [foodCard = 0, payment = 1, traitCard = 2, growthCard = 3] = richestFirst;
  const growing = mine.species.findIndex(({ population }) => population < MaxPopulation);
  return {
    foodCard,
    newSpecies: [{ card: payment, traitCards: [traitCard] }],
    growPopulation: growing === -1 ? [] : [{ species: growing, card: growthCard }],
  };
}

export function Feed(situation: Situation, others: Species[][]): Feeding {
  return feedings(situation, others)[0] ?? { kind: "pass" };
}

/** Every way to feed. A species may also store fewer tokens than it could. */
function feedings({ species: row, wateringHole }: Situation, others: Species[][]): Feeding[] {
  const found: Feeding[] = [];
  for (const [species, own] of row.entries()) {
    const isHungry = own.food < own.population;
    if (isHungry && !has(own, "carnivore")) found.push({ kind: "eat", species });
    if (isHungry && has(own, "carnivore")) {
      for (const [opponent, theirs] of others.entries()) {
        for (const [defender, prey] of theirs.entries()) {
          const isSafe = isProtected(own, prey, theirs[defender - 1], theirs[defender + 1]);
          if (!isSafe) found.push({ kind: "attack", species, opponent, defender });
        }
      }
    }
    const tokens = Math.min(own.body - own.fatFood, wateringHole);
    if (has(own, "fat-tissue") && tokens > 0) found.push({ kind: "store", species, tokens });
  }
  return found;
}

function isProtected(attacker: Species, prey: Species, left?: Species, right?: Species): boolean {
  const attackingBody = attacker.body + (has(attacker, "pack-hunting") ? attacker.population : 0);
  return (
    ((has(left, "warning-call") || has(right, "warning-call")) && !has(attacker, "ambush")) ||
    (has(prey, "burrowing") && prey.food === prey.population) ||
    (has(prey, "climbing") && !has(attacker, "climbing")) ||
    (has(prey, "hard-shell") && attackingBody < prey.body + HardShellMargin) ||
    (has(prey, "herding") && attacker.population <= prey.population) ||
    (has(prey, "symbiosis") && right !== undefined && right.body > prey.body)
  );
}

function has(species: Species | undefined, trait: Trait): boolean {
  return species?.traits.includes(trait) ?? false;
}
