import { inTurn } from "../../../base/lists.js";
import {
  DIGITS,
  LETTERS,
  mildSymbols,
  PLAIN_COLOURS,
  PLAIN_SUITS,
  PLAIN_SYMBOLS,
  PUNCTUATION,
  suitTable,
} from "./decks.js";
import { scenario } from "./trials.js";

export const DECK_SCENARIOS = [
  scenario("smallest-decks", 8, "Decks of a few cards, down to one symbol or one suit.", (random, index) => {
    const [symbols, suits] = inTurn(
      [
        [3, 1],
        [1, 3],
        [2, 2],
        [1, 6],
        [5, 1],
        [3, 2],
        [2, 3],
        [4, 4],
      ],
      index,
    );
    return {
      symbols: mildSymbols(PLAIN_SYMBOLS.slice(0, symbols), random),
      suits: suitTable(PLAIN_SUITS.slice(0, suits)),
    };
  }),

  scenario("most-symbols", 6, "Decks with MaxNumSymbols symbols. There may be more than 13.", (random) => ({
    symbols: mildSymbols(PLAIN_SYMBOLS.slice(0, 16), random),
    handSize: 12,
  })),

  scenario("most-suits", 6, "Decks with MaxNumSuits suits. There may be more than C, D, H and S.", () => ({
    suits: suitTable(PLAIN_SUITS.slice(0, 6)),
    handSize: 12,
  })),

  scenario(
    "largest-deck",
    3,
    "The largest deck, dealt out in full. A hand may hold 47 cards.",
    (random, index) => ({
      symbols: mildSymbols(PLAIN_SYMBOLS.slice(0, 16), random),
      suits: suitTable(PLAIN_SUITS.slice(0, 6)),
      handSize: null,
      seats: inTurn([5, 3, 2], index),
    }),
  ),

  scenario(
    "colours",
    8,
    "One colour to MaxNumColors, with any names. Colours restrict nothing.",
    (random, index) => ({
      suits: suitTable(
        PLAIN_SUITS.slice(0, 4),
        random.sample(index < 4 ? PLAIN_COLOURS : [...PUNCTUATION, ...DIGITS], (index % 4) + 1),
      ),
    }),
  ),

  scenario("punctuation", 12, 'Symbols and suits such as \\, ", $ and a comma.', (random, index) => {
    // Each character serves as a symbol and as a suit, in one game or another.
    const from = (start: number, count: number): string[] =>
      [...PUNCTUATION, ...PUNCTUATION].slice(start, start + count);
    return {
      symbols: mildSymbols(from((index * 4 + 16) % 32, 4), random),
      suits: suitTable(from((index * 3) % 32, 3)),
      seats: 2,
    };
  }),

  scenario("digits-as-suits", 6, "Suits that are digits. They are still text, not numbers.", (random) => ({
    suits: suitTable(["0", ...random.sample(DIGITS.slice(1), 3)]),
  })),

  scenario(
    "letter-case",
    8,
    'Symbols and suits that differ only in case: "a" is not "A".',
    (random, index) => {
      const bothCases = (count: number): string[] =>
        random.sample(LETTERS.slice(0, 26), count).flatMap((letter) => [letter, letter.toLowerCase()]);
      return {
        symbols: mildSymbols(bothCases(1 + (index % 4)), random),
        suits: suitTable(bothCases(2)),
        seats: 2,
      };
    },
  ),

  scenario("shared-characters", 6, "The same character as a symbol, a suit and a colour.", (random) => {
    const shared = random.sample([...LETTERS, ...DIGITS], 4);
    return { symbols: mildSymbols(shared, random), suits: suitTable(shared, shared.slice(1, 3)), seats: 2 };
  }),
];
