import type { Card } from "./HeartsParam.js";

const RANKS = "23456789TJQKA";
export const DECK = ["C", "D", "H", "S"].flatMap((suit) => Array.from(RANKS, (rank) => rank + suit));

export const suitOf = (card: Card): string => card[1];
export const rankOf = (card: Card): number => RANKS.indexOf(card[0]);
export const penaltyOf = (card: Card): number => (card === "QS" ? 13 : suitOf(card) === "H" ? 1 : 0);
export const sorted = (cards: Card[]): Card[] => DECK.filter((card) => cards.includes(card));

/** The highest card of the suit that was led. */
export const bestOf = (trick: Card[]): Card =>
  trick.reduce((best, card) => (suitOf(card) === suitOf(best) && rankOf(card) > rankOf(best) ? card : best));
