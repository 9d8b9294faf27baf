// Team 13 is defensive: above all, it leaves a total on which the next player can earn little.
import { GameNumRepBase, GameSpecialNum, type Play } from "MCPParam";

interface Card {
  symbol: string;
  suit: string;
}

interface Move {
  card: Card;
  value: number;
}

const permittedValues = new Map<string, number[]>();
let rewards = { divisible: 0, holdsDigit: 0, both: 0 };
let hand: Card[] = [];
let total = 0;
let me = 0;

function chooseMove(moves: Move[]): Move {
  return moves.reduce((best, move) => (merit(move) > merit(best) ? move : best));
}

/** Our own reward only breaks ties. */
function merit({ value }: Move): number {
  const replies = [...permittedValues.values()].map((values) =>
    Math.max(...values.map((reply) => rewardFor(total + value + reply))),
  );
  const danger = replies.reduce((sum, reward) => sum + reward, 0);
  return rewardFor(total + value) - danger;
}

function rewardFor(sum: number): number {
  const isDivisible = sum % GameSpecialNum === 0;
  const holdsDigit = Math.abs(sum).toString(GameNumRepBase).includes(String(GameSpecialNum));
  if (isDivisible && holdsDigit) return rewards.both;
  if (isDivisible) return rewards.divisible;
  return holdsDigit ? rewards.holdsDigit : 0;
}

export function InitGame(_NumberOfPlayers: number, PlayerID: number): void {
  me = PlayerID;
}

export function InitScoreValues(CardSymbol: string, ScoreValue1: number, ScoreValue2: number): void {
  permittedValues.set(CardSymbol, [ScoreValue1, ScoreValue2]);
}

export function InitSuitColor(_CardSuit: string, _CardColor: string): void {
  // Colours restrict nothing, but the suits tell you which cards the deck has.
}

export function InitRewardPoints(RewardPoints1: number, RewardPoints2: number, RewardPoints3: number): void {
  rewards = { divisible: RewardPoints1, holdsDigit: RewardPoints2, both: RewardPoints3 };
}

export function DealToPlayer(CardSymbol: string, CardSuit: string): void {
  hand.push({ symbol: CardSymbol, suit: CardSuit });
}

export function DealToTable(_CardSymbol: string, _CardSuit: string, ScoreValue: number): void {
  total += ScoreValue;
}

export function PlayCard(): Play {
  // Values are looked up now, since they may be announced after a card is dealt, or change later.
  const moves = hand.flatMap((card) =>
    (permittedValues.get(card.symbol) ?? []).map((value) => ({ card, value })),
  );
  const { card, value } = chooseMove(moves);
  hand = hand.filter((held) => held !== card);
  total += value;
  return {
    CardSymbol: card.symbol,
    CardSuit: card.suit,
    ScoreValue: value,
    TableScore: total,
    Reward: rewardFor(total),
  };
}

export function InformPlay(
  PlayerID: number,
  _CardSymbol: string,
  _CardSuit: string,
  ScoreValue: number,
): void {
  // You may or may not be told of your own plays, and PlayCard has counted those.
  if (PlayerID !== me) total += ScoreValue;
}
