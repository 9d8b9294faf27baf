// Team 11 plays any card at any value. It is the baseline that every other team hopes to beat.
import { GameNumRepBase, GameSpecialNum, type Play } from "MCPParam";

const values: Record<string, [number, number]> = {};
const hand: [symbol: string, suit: string][] = [];
let rewardByCase = [0, 0, 0, 0];
let total = 0;
let me = 0;

const randomBelow = (count: number): number => Math.floor(Math.random() * count);

export function InitGame(_players: number, id: number): void {
  me = id;
}

export function InitScoreValues(symbol: string, first: number, second: number): void {
  values[symbol] = [first, second];
}

export function InitSuitColor(): void {
  // Colours do not matter to us.
}

export function InitRewardPoints(divisible: number, digit: number, both: number): void {
  rewardByCase = [0, divisible, digit, both];
}

export function DealToPlayer(symbol: string, suit: string): void {
  hand.push([symbol, suit]);
}

export function DealToTable(_symbol: string, _suit: string, value: number): void {
  total += value;
}

export function PlayCard(): Play {
  const [[symbol, suit]] = hand.splice(randomBelow(hand.length), 1);
  const value = values[symbol][randomBelow(2)];
  total += value;
  const divisible = total % GameSpecialNum === 0 ? 1 : 0;
  const digit = total.toString(GameNumRepBase).includes(`${GameSpecialNum}`) ? 2 : 0;
  return {
    CardSymbol: symbol,
    CardSuit: suit,
    ScoreValue: value,
    TableScore: total,
    Reward: rewardByCase[divisible + digit],
  };
}

export function InformPlay(id: number, _symbol: string, _suit: string, value: number): void {
  if (id !== me) total += value;
}
