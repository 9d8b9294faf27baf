import { inTurn } from "../../../base/lists.js";
import { drawRewards } from "../dealer.js";
import { MAX_PLAYERS, MAX_REWARD, MAX_VALUE } from "../limits.js";
import { STANDARD_SYMBOLS } from "../rules.js";
import type { Rewards } from "../types.js";
import { mildSymbols, PLAIN_COLOURS, PLAIN_SUITS, PLAIN_SYMBOLS, suitTable, symbolTable } from "./decks.js";
import { forcing, scenario } from "./trials.js";

const SYMBOLS = Object.keys(STANDARD_SYMBOLS);
const LARGE_DECK = { MaxNumSymbols: 30, MaxNumSuits: 10 };

/** Beyond this, a total takes more cards than the standard limits allow. */
const STANDARD_REACH = 1600;

const totals = (...list: number[]): { total: number }[] =>
  list.map((total) => ({ total, ...(Math.abs(total) > STANDARD_REACH && LARGE_DECK) }));

const EXTREME_REWARDS: Rewards[] = [
  [-MAX_REWARD, -MAX_REWARD + 1, -MAX_REWARD + 2],
  [MAX_REWARD, -MAX_REWARD, 0],
  [0, MAX_REWARD, -MAX_REWARD],
  [-MAX_REWARD, 0, MAX_REWARD],
  [MAX_REWARD, MAX_REWARD, 0],
  [0, 0, 0],
];

/** In each other base: a multiple, the digit last, the digit first, both, and a 7 that shows only in base 10. */
const BASE_CASES = [8, 9, 11, 12, 16].flatMap((base) =>
  [14, base + 7, 7 * base + 1, 7 * base, 27, 71].map((total) => ({ total, GameNumRepBase: base })),
);

/** Totals written a7, 7a and 1a7, where the special digit stands beside one that is a letter. */
const LETTER_CASES = [11, 12, 16].flatMap((base) =>
  [10 * base + 7, 7 * base + 10, base * base + 10 * base + 7].map((total) => ({
    total,
    GameNumRepBase: base,
  })),
);

/** For each other special number: a multiple, the digit last, the digit first, both, and the rewards of 7. */
const SPECIAL_CASES = [2, 3, 4, 5, 6, 8, 9].flatMap((special) =>
  [2 * special, 10 + special, 10 * special + 1, 11 * special, 7].map((total) => ({
    total,
    GameSpecialNum: special,
  })),
);

export const NUMBER_SCENARIOS = [
  forcing(
    "each-reward",
    "Totals that are divisible, hold the digit in either place, do both, or neither. Both earns reward 3 alone.",
    totals(7, 14, 17, 20, 21, 27, 49, 69, 70, 71, 79, 84),
  ),

  forcing("zero-total", "A total of 0, which is divisible.", totals(0, 0, 0)),

  forcing(
    "negative-totals",
    "Totals below 0. They have the digits of their absolute value.",
    totals(-1, -3, -7, -13, -14, -17, -23, -27, -70, -71, -107, -171, -707),
  ),

  forcing(
    "large-totals",
    "Totals in the hundreds and thousands, with the digit in any place.",
    totals(100, 105, 107, 147, 170, 175, 256, 700, 701, 1001, 1070, 1600, 1701, 2700, 5571, -5571),
  ),

  forcing(
    "repeated-digits",
    "Totals with the digit twice or more, which earns it once.",
    totals(77, 177, 707, 771, 777, 1771),
  ),

  scenario(
    "other-values",
    8,
    "The usual symbols with other values. Only InitScoreValues tells them.",
    (random) => ({
      symbols: mildSymbols(SYMBOLS, random),
    }),
  ),

  scenario("zero-values", 6, "Cards that count 0.", (random, index) => ({
    symbols: symbolTable(SYMBOLS, () => {
      const other = index === 0 ? 0 : random.between(0, 9);
      return random.pick([
        [0, other],
        [other, 0],
        [0, 0],
      ] as const);
    }),
  })),

  scenario("extreme-values", 9, "Values from -20 to 20, all negative in some games.", (random, index) => {
    const choices = inTurn(
      [
        [-MAX_VALUE, MAX_VALUE],
        [-MAX_VALUE, -19, -1],
        [MAX_VALUE, 19, 18],
      ],
      index,
    );
    return { symbols: symbolTable(SYMBOLS, () => [random.pick(choices), random.pick(choices)]) };
  }),

  scenario("other-rewards", 8, "Other rewards. Only InitRewardPoints tells them.", (random) => ({
    rewards: drawRewards(random),
  })),

  scenario(
    "extreme-rewards",
    18,
    "Rewards of 50, 0 and -50. Every play open to a player may be punished.",
    (random, index) => ({
      rewards: inTurn(EXTREME_REWARDS, index),
      // With multiples of 7 alone, no total escapes a reward.
      ...(index < 12 && {
        symbols: symbolTable(SYMBOLS, () => [7 * random.between(0, 2), 7 * random.between(1, 2)]),
      }),
    }),
  ),

  forcing("other-special-number", "Every other GameSpecialNum. It is not always 7.", SPECIAL_CASES),

  forcing("other-base", "Other values of GameNumRepBase. Totals are not always written in base 10.", [
    ...BASE_CASES,
    ...LETTER_CASES,
  ]),

  scenario("other-number-and-base", 14, "Both changed, in every base from 3 to 16.", (random, index) => ({
    GameNumRepBase: index + 3,
    GameSpecialNum: random.between(2, Math.min(9, index + 2)),
  })),

  scenario(
    "smaller-limits",
    4,
    "MaxNumPlayers, MaxNumSymbols, MaxNumSuits and MaxNumColors just fit the game.",
    (random, index) => ({
      MaxNumPlayers: index + 2,
      MaxNumSymbols: index + 4,
      MaxNumSuits: 2,
      MaxNumColors: 1,
      symbols: mildSymbols(PLAIN_SYMBOLS.slice(0, index + 4), random),
      suits: suitTable(PLAIN_SUITS.slice(0, 2), PLAIN_COLOURS.slice(0, 1)),
      seats: index + 2,
    }),
  ),

  scenario(
    "larger-limits",
    5,
    "Those four limits are raised, and the game reaches them.",
    (random, index) => {
      const seats = inTurn([MAX_PLAYERS, MAX_PLAYERS, 20, 22, 6], index);
      return {
        ...LARGE_DECK,
        MaxNumPlayers: MAX_PLAYERS,
        MaxNumColors: PLAIN_COLOURS.length,
        symbols: mildSymbols(PLAIN_SYMBOLS, random),
        suits: suitTable(PLAIN_SUITS, PLAIN_COLOURS),
        handSize: null,
        seats,
        seat: index % 2 === 0 ? seats : 1,
      };
    },
  ),
];
