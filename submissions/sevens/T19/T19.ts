// Team 19 has a mistake on purpose, which is too rare for `qualify` and shows only in a tournament, or with
// `qualify --soak`: it has a bonus for each length of a scoring streak, and runs out of them.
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

const STREAK_BONUSES = Array.from({ length: 12 }, (_, length) => ({ factor: 1 + length }));
let streak = 0;

function chooseMove(moves: Move[]): Move {
  const merit = ({ value }: Move): number => rewardFor(total + value) * STREAK_BONUSES[streak].factor;
  const chosen = moves.reduce((best, move) => (merit(move) > merit(best) ? move : best));
  const reward = rewardFor(total + chosen.value);
  streak = reward > 0 && reward === rewards.divisible ? streak + 1 : 0;
  return chosen;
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
