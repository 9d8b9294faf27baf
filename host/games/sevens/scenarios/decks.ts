import { inTurn } from "../../../base/lists.js";
import type { Random } from "cardroom/game";
import type { Values } from "../types.js";

export const PLAIN_SYMBOLS = Array.from("A23456789TJQK10BEFGILMNOUVWXYZ");
export const PLAIN_SUITS = Array.from("CDHSPTLMNO");
export const PLAIN_COLOURS = Array.from("BRGYWVOP");

/** Characters that break keys made by joining, regular expressions, and arithmetic on character codes. */
export const PUNCTUATION = Array.from("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~");
export const LETTERS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
export const DIGITS = Array.from("0123456789");

export function symbolTable(symbols: readonly string[], draw: () => Values): Record<string, Values> {
  return Object.fromEntries(symbols.map((symbol) => [symbol, draw()]));
}

/** Values like the standard deck's, for scenarios that vary something else. */
export function mildSymbols(symbols: readonly string[], random: Random): Record<string, Values> {
  return symbolTable(symbols, () => [random.between(1, 11), random.between(1, 11)]);
}

export function suitTable(
  suits: readonly string[],
  colours = PLAIN_COLOURS.slice(0, 2),
): Record<string, string> {
  return Object.fromEntries(suits.map((suit, index) => [suit, inTurn(colours, index)]));
}
