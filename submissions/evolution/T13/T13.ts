// Team 13 breeds carnivores, and goes for the prey that is worth the most points to its owner.
import type { Actions, Feeding, Situation, Species } from "EvolutionParam";
import { Hand } from "./T13Hand";
import { targetsOf } from "./T13Hunting";

let hand: Hand;
let mine: Species[] = [];

export function StartTurn({ cards, species }: Situation): void {
  hand = new Hand(cards);
  mine = species;
}

export function ChooseActions(): Actions {
  const actions: Actions = { foodCard: hand.takeRichest() };
  const teeth = hand.take("carnivore");
  if (teeth !== undefined) {
    const helper = hand.take("ambush") ?? hand.take("climbing") ?? hand.take("foraging");
    const traitCards = helper === undefined ? [teeth] : [teeth, helper];
    actions.newSpecies = [{ card: hand.takePoorest(), traitCards }];
  } else if (mine[0].population < 4) {
    actions.growPopulation = [{ species: 0, card: hand.takePoorest() }];
  }
  return actions;
}

export function Feed(situation: Situation, others: Species[][]): Feeding {
  const hungry = [...situation.species.entries()].filter(([, { food, population }]) => food < population);
  for (const [species, hunter] of hungry.filter(([, { traits }]) => traits.includes("carnivore"))) {
    const target = targetsOf(hunter, others)
      .sort((a, b) => b.worth - a.worth)
      .at(0);
    if (target && target.worth > 0) {
      return { kind: "attack", species, opponent: target.opponent, defender: target.defender };
    }
  }
  const grazer = hungry.find(([, { traits }]) => !traits.includes("carnivore"));
  return grazer ? { kind: "eat", species: grazer[0] } : { kind: "pass" };
}
