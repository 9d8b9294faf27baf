// Team 11 keeps one big herd of vegetarians, and never attacks.
import { type Actions, type Feeding, MaxPopulation, type Situation } from "EvolutionParam";

let turn: Situation;

export function StartTurn(situation: Situation) {
  turn = situation;
}

export function ChooseActions(): Actions {
  const cards = turn.cards.map((card, index) => ({ ...card, index })).sort((a, b) => b.food - a.food);
  const [food, ...rest] = cards;
  // Two more each turn: any faster, and they only starve.
  const room = Math.min(2, MaxPopulation - turn.species[0].population);
  return {
    foodCard: food.index,
    growPopulation: rest
      .reverse()
      .slice(0, room)
      .map(({ index }) => ({ species: 0, card: index })),
  };
}

export function Feed({ species }: Situation): Feeding {
  // We breed no carnivores, but qualification hands us some.
  const hungry = species.findIndex(
    ({ food, population, traits }) => food < population && !traits.includes("carnivore"),
  );
  return hungry < 0 ? { kind: "pass" } : { kind: "eat", species: hungry };
}
