// Team 14 hoards. It stores fat to empty the watering hole, so that the others go hungry.
import {
  type Actions,
  type Feeding,
  type Growth,
  MaxBody,
  type Player,
  type Situation,
} from "EvolutionParam";

let now: Situation;

export const StartTurn: Player["StartTurn"] = (situation) => {
  now = situation;
};

export const ChooseActions: Player["ChooseActions"] = () => {
  const spare = now.cards.map((_, index) => index).sort((a, b) => now.cards[b].food - now.cards[a].food);
  const actions: Actions = { foodCard: spare.splice(0, 1)[0] };

  let store = now.species.findIndex(({ traits }) => traits.includes("fat-tissue"));
  const fat = spare.findIndex((card) => now.cards[card].trait === "fat-tissue");
  if (store < 0) {
    const traitCards = fat < 0 ? [] : spare.splice(fat, 1);
    actions.newSpecies = [{ card: spare.splice(-1)[0], traitCards }];
    if (fat < 0) return actions;
    store = now.species.length;
  }
  const room = MaxBody - (now.species[store]?.body ?? 0);
  const growths = spare.map((card): Growth => ({ species: store, card }));
  return { ...actions, growBody: growths.slice(0, Math.min(2, room)) };
};

export const Feed: Player["Feed"] = ({ species, wateringHole }) => {
  let choice: Feeding = { kind: "pass" };
  for (const [index, { food, population, body, fatFood, traits }] of species.entries()) {
    if (traits.includes("fat-tissue") && fatFood < body) {
      return { kind: "store", species: index, tokens: Math.min(body - fatFood, wateringHole) };
    }
    if (food < population && !traits.includes("carnivore")) choice = { kind: "eat", species: index };
  }
  return choice;
};
