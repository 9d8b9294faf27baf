import type { Scenario } from "cardroom/game";
import { drawValues } from "../dealer.js";
import { VARIATIONS } from "../rules.js";
import type { Deal } from "../types.js";
import { DECK_SCENARIOS } from "./deck-scenarios.js";
import { DIGITS, LETTERS, PUNCTUATION, suitTable, symbolTable } from "./decks.js";
import { NUMBER_SCENARIOS } from "./number-scenarios.js";
import { TABLE_SCENARIOS } from "./table-scenarios.js";
import { scenario } from "./trials.js";

const CHARACTERS = [...LETTERS, ...DIGITS, ...PUNCTUATION];

const mixtures = scenario("mixtures", 60, "All of the above at once, drawn at random.", (random) => {
  const symbols = random.sample(CHARACTERS, random.between(3, 16));
  const suits = random.sample(CHARACTERS, random.between(2, 6));
  const tableCards = random.between(1, symbols.length);
  const cards = symbols.length * suits.length - tableCards;
  const seats = random.between(2, Math.min(cards, random.pick([4, 9, 19])));
  const base = random.between(3, 16);
  return {
    symbols: symbolTable(symbols, () => drawValues(random)),
    suits: suitTable(suits, random.sample(CHARACTERS, random.between(1, 4))),
    rewards: "random",
    tableCards,
    handSize: random.between(1, Math.min(8, Math.floor(cards / seats))),
    informSelf: random.pick([false, true]),
    order: random.pick(["values-first", "cards-first", "mixed"]),
    duringPlay: random.sample(VARIATIONS, random.between(0, VARIATIONS.length)),
    GameNumRepBase: base,
    GameSpecialNum: random.between(2, Math.min(9, base - 1)),
    seats,
  };
});

export const SCENARIOS: readonly Scenario<Deal>[] = [
  ...NUMBER_SCENARIOS,
  ...DECK_SCENARIOS,
  ...TABLE_SCENARIOS,
  mixtures,
];
