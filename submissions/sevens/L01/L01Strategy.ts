// A vote among three advisers: one greedy, one defensive, and one that saves the cards with two values.
import type { Play } from "MCPParam";
import { earnedBy } from "./L01Rewards";
import { type Card, table } from "./L01Table";

type Adviser = (card: Card, newTotal: number) => number;

const valuesOf = ({ symbol }: Card): number[] => table.values.get(symbol) ?? [];

const greedy: Adviser = (_card, newTotal) => earnedBy(newTotal);

const defensive: Adviser = (_card, newTotal) => {
  const replies = [...table.values.values()].flat().map((value) => earnedBy(newTotal + value));
  return -Math.max(...replies) / (2 * (table.players - 1));
};

const thrifty: Adviser = (card) => (new Set(valuesOf(card)).size > 1 ? -1 : 0);

export function playCard(): Play {
  const moves = table.hand.flatMap((card) =>
    valuesOf(card).map((value) => {
      const votes = [greedy, defensive, thrifty].map((adviser) => adviser(card, table.total + value));
      return { card, value, votes: votes.reduce((sum, vote) => sum + vote) };
    }),
  );
  const { card, value } = moves.reduce((best, move) => (move.votes > best.votes ? move : best));
  table.hand.splice(table.hand.indexOf(card), 1);
  table.total += value;
  return {
    CardSymbol: card.symbol,
    CardSuit: card.suit,
    ScoreValue: value,
    TableScore: table.total,
    Reward: earnedBy(table.total),
  };
}
