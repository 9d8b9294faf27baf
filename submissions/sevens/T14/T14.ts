// Team 14 counts cards: it weighs its own reward against what the next player can expect from the unseen ones.
import type { Play } from "MCPParam";
import { Counter } from "./T14Counter";
import { reward, setRewards } from "./T14Rewards";

const counter = new Counter();
let hand: { symbol: string; suit: string }[] = [];
let players = 0;
let me = 0;
let total = 0;

export function InitGame(numberOfPlayers: number, id: number): void {
  players = numberOfPlayers;
  me = id;
}

export function InitScoreValues(symbol: string, first: number, second: number): void {
  counter.values.set(symbol, [first, second]);
}

export function InitSuitColor(): void {
  counter.suits++;
}

export const InitRewardPoints = setRewards;

export function DealToPlayer(symbol: string, suit: string): void {
  hand.push({ symbol, suit });
  counter.see(symbol);
}

export function DealToTable(symbol: string, _suit: string, value: number): void {
  counter.see(symbol);
  total += value;
}

export function PlayCard(): Play {
  const nextHandSize = me === players ? hand.length - 1 : hand.length;
  let best = { card: hand[0], value: 0, merit: -Infinity };
  for (const card of hand) {
    for (const value of counter.values.get(card.symbol) ?? []) {
      // The next player is only one of our opponents.
      const merit =
        reward(total + value) - counter.expectedBestReward(total + value, nextHandSize) / (players - 1);
      if (merit > best.merit) best = { card, value, merit };
    }
  }
  const { card, value } = best;
  hand = hand.filter((held) => held !== card);
  total += value;
  return {
    CardSymbol: card.symbol,
    CardSuit: card.suit,
    ScoreValue: value,
    TableScore: total,
    Reward: reward(total),
  };
}

export function InformPlay(id: number, symbol: string, suit: string, value: number): void {
  if (id !== me) DealToTable(symbol, suit, value);
}
