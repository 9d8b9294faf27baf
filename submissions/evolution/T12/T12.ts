// Team 12 bets on long necks and foraging, which get to the food before the others do.
import {
  type Actions,
  type Feeding,
  MaxTraits,
  type Situation,
  type Species,
  type Trait,
} from "EvolutionParam";

const WANTED: Trait[] = ["long-neck", "foraging", "cooperation", "fertile"];

let state: Situation;

export function StartTurn(situation: Situation): void {
  state = situation;
}

export function ChooseActions(before: Species[][]): Actions {
  const unused = new Set(state.cards.keys());
  const use = (card: number): number => {
    unused.delete(card);
    return card;
  };
  const byFood = [...unused].sort((a, b) => state.cards[a].food - state.cards[b].food);
  // Late in the order, we would only be feeding the others.
  const foodCard = use(before.length < 3 ? byFood[byFood.length - 1] : byFood[0]);

  const traitCards: number[] = [];
  for (const trait of WANTED) {
    const card = [...unused].find((index) => state.cards[index].trait === trait);
    if (card !== undefined && traitCards.length < MaxTraits && unused.size > 1) traitCards.push(use(card));
  }
  const [payment] = unused;
  return { foodCard, newSpecies: [{ card: payment, traitCards }] };
}

export function Feed({ species }: Situation): Feeding {
  const hungry = species.filter((each) => each.food < each.population && !each.traits.includes("carnivore"));
  // A species that has eaten nothing dies out, and its traits are points.
  const urgency = ({ food, traits }: Species): number => (food === 0 ? 10 : 0) + traits.length;
  const first = hungry.sort((a, b) => urgency(b) - urgency(a)).at(0);
  return first ? { kind: "eat", species: species.indexOf(first) } : { kind: "pass" };
}
