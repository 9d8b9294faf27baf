// Puts the player on trial before a chosen position. It hears the calls of an ordinary turn, in their order.
import type { Random, Scenario, Trial } from "cardroom/game";
import { times } from "../../../base/lists.js";
import { DECK, newSpecies } from "../rules/pieces.js";
import { cardsDueTo } from "../rules/turn.js";
import type { Card, Deal, Species, Trait } from "../types.js";

export interface Arrangement {
  own: Species[];
  /** Starting with the next player. By default, two with a new species each. */
  others?: Species[][];
  /** By default, enough for all. */
  wateringHole?: number;
  /** Which cards the hands are drawn from. */
  cards?: (card: Card) => boolean;
  /** By default, as many as a turn deals. */
  handSize?: number;
  turns?: number;
}

const PLENTY = 40;
/** For the extinctions of a game's last turn. */
const SPARE_CARDS = 6;

/** These change nothing about who may attack whom. */
const HARMLESS: readonly Trait[] = ["cooperation", "foraging", "horns", "scavenger"];

export const species = (population: number, body: number, ...traits: Trait[]): Species => ({
  ...newSpecies(traits),
  population,
  body,
});

export function arranged(
  name: string,
  games: number,
  summary: string,
  arrange: (random: Random, index: number) => Arrangement,
): Scenario<Deal> {
  return { name, games, summary, trial: (index, random) => trialOf(arrange(random, index), random) };
}

/** An opponent holds only its food card, so it cannot take the trap apart. The player cannot see that. */
function trialOf(arrangement: Arrangement, random: Random): Trial<Deal> {
  const {
    own,
    others = times(2, () => [newSpecies()]),
    wateringHole = PLENTY,
    cards: mayBeHeld = ({ trait }: Card) => HARMLESS.includes(trait),
    handSize = cardsDueTo({ species: own }),
    turns = 1,
  } = arrangement;
  const shuffled = random.shuffled(DECK);
  const stock = shuffled.filter(mayBeHeld);
  const round = [own, ...others].map((row) => {
    return { bag: random.below(10), species: row, cards: stock.splice(0, row === own ? handSize : 1) };
  });
  const rest = shuffled.filter((card) => !round.some(({ cards }) => cards.includes(card)));

  const seats = round.length;
  const seat = random.between(1, seats);
  const deal: Deal = {
    players: [...round.slice(seats - seat + 1), ...round.slice(0, seats - seat + 1)],
    startingSeat: random.between(1, seats),
    wateringHole,
    deck: turns === 1 ? rest.slice(0, SPARE_CARDS) : rest,
    maxTurns: turns,
    isDealt: true,
  };
  return { deal, seats, seat };
}
