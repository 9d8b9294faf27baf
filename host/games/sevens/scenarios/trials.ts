import type { Random, Scenario, Trial } from "cardroom/game";
import { at, inTurn, times } from "../../../base/lists.js";
import { constantsOf, deal } from "../dealer.js";
import { MAX_VALUE } from "../limits.js";
import { deckSize, type Rules, STANDARD_RULES } from "../rules.js";
import type { Card, Deal, DealerAct } from "../types.js";
import { PLAIN_SUITS, PLAIN_SYMBOLS, suitTable } from "./decks.js";

/** Short games find as much as long ones, and keep qualification quick for players that think. */
const SHORT_HAND = 6;

/** Where a trial departs from the standard game. */
export type Variant = Partial<Rules> & { seats?: number; seat?: number };

export function scenario(
  name: string,
  games: number,
  summary: string,
  vary: (random: Random, index: number) => Variant,
): Scenario<Deal> {
  return { name, games, summary, trial: (index, random) => trialOf(vary(random, index), random) };
}

function trialOf({ seats: wantedSeats, seat, ...changes }: Variant, random: Random): Trial<Deal> {
  const rules = { ...STANDARD_RULES, ...changes };
  const cards = deckSize(rules) - rules.tableCards;
  const seats = wantedSeats ?? random.between(2, Math.min(4, cards, rules.MaxNumPlayers));
  const handSize = "handSize" in changes ? rules.handSize : Math.min(SHORT_HAND, Math.floor(cards / seats));
  return { deal: deal({ ...rules, handSize }, seats, random), seats, seat: seat ?? random.between(1, seats) };
}

/**
 * Games of one move, in which the player has no choice but to make a given total.
 * Left to choose, a player would steer around the very totals that it gets wrong.
 */
export function forcing(
  name: string,
  summary: string,
  cases: readonly (Partial<Rules> & { total: number })[],
): Scenario<Deal> {
  return {
    name,
    games: cases.length,
    summary,
    trial(index, random) {
      const { total, ...changes } = inTurn(cases, index);
      return { deal: dealForcing(total, { ...STANDARD_RULES, ...changes }, random), seats: 2, seat: 1 };
    },
  };
}

function dealForcing(total: number, rules: Rules, random: Random): Deal {
  // The table holds a pile of cards at the largest value and one for the rest; the hands hold the last symbol.
  const played = (total < 0 ? -1 : 1) * random.between(1, 9);
  const step = (total < 0 ? -1 : 1) * MAX_VALUE;
  const pileSize = Math.floor(Math.abs(total - played) / MAX_VALUE);
  const suits = PLAIN_SUITS.slice(0, Math.max(4, Math.ceil(pileSize / (rules.MaxNumSymbols - 2))));
  const pileSymbols = Math.ceil(pileSize / suits.length);
  const values = [...times(pileSymbols, () => step), total - played - pileSize * step, played];
  const card = (symbol: number, suit: number): Card => ({
    symbol: at(PLAIN_SYMBOLS, symbol),
    suit: at(suits, suit),
  });
  const table = [
    ...times(pileSize, (n) => card(Math.floor(n / suits.length), n % suits.length)),
    card(pileSymbols, 0),
  ];

  const opening: DealerAct[] = [
    ...values.map((value, index): DealerAct => {
      return { kind: "values", symbol: at(PLAIN_SYMBOLS, index), values: [value, value] };
    }),
    ...Object.entries(suitTable(suits)).map(([suit, colour]): DealerAct => ({
      kind: "colour",
      suit,
      colour,
    })),
    { kind: "rewards", rewards: [10, -5, 25] },
    { kind: "hands", cards: [card(pileSymbols + 1, 0), card(pileSymbols + 1, 1)] },
    ...table.map((onTable): DealerAct => ({ kind: "table", card: onTable, choice: 0 })),
  ];
  return { seats: 2, constants: constantsOf(rules), informSelf: false, opening, duringPlay: [] };
}
