// house:ducker passes its highest cards, and plays the worst card that cannot take the trick.
import { bestOf, penaltyOf, rankOf } from "../cards.js";
import type { Card } from "../HeartsParam.js";

export { Receive, Start, Taken } from "../starter.js";

const worstFirst = (cards: Card[]): Card[] =>
  cards.toSorted((a, b) => penaltyOf(b) + rankOf(b) - penaltyOf(a) - rankOf(a));

export const Pass = (hand: Card[]): Card[] => worstFirst(hand).slice(0, 3);

export function Play(_hand: Card[], trick: Card[], legal: Card[]): Card {
  const cards = worstFirst(legal);
  return cards.find((card) => bestOf([...trick, card]) !== card) ?? cards[cards.length - 1];
}
