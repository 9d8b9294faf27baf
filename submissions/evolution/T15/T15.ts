// Team 15 has a mistake on purpose, which `cardroom qualify` catches: it looks for warning-call only on a
// defender's left, and forgets the neighbour on its right.
import type { Actions, Feeding, Situation, Species, Trait } from "EvolutionParam";

const DEFENCES: Trait[] = ["burrowing", "climbing", "hard-shell", "herding", "symbiosis"];

export function StartTurn(): void {
  // The first three cards will do, whatever they are.
}

export function ChooseActions(): Actions {
  return { foodCard: 0, newSpecies: [{ card: 1, traitCards: [2] }] };
}

/** We leave alone whatever has a defence, whether it would work or not. */
function looksEasy(prey: Species, place: number, row: Species[]): boolean {
  const isWarned = place > 0 && row[place - 1].traits.includes("warning-call");
  return !isWarned && !prey.traits.some((trait) => DEFENCES.includes(trait));
}

export function Feed(situation: Situation, others: Species[][]): Feeding {
  const opponent = others.findIndex((row) => row.some(looksEasy));
  for (const [species, { food, population, traits }] of situation.species.entries()) {
    if (food === population) continue;
    if (!traits.includes("carnivore")) return { kind: "eat", species };
    if (opponent >= 0)
      return { kind: "attack", species, opponent, defender: others[opponent].findIndex(looksEasy) };
  }
  return { kind: "pass" };
}
