// Team 15 uses Monte Carlo: for each move it imagines the next round many times, with guessed hands.
import { GameNumRepBase, GameSpecialNum, type Play } from "MCPParam";

/** A count and not a time: the clock in the sandbox is virtual. */
const GUESSES = 12;

const values = new Map<string, number[]>();
const suits: string[] = [];
const seen = new Set<string>();
const rewardCache = new Map<number, number>();
let rewards = [0, 0, 0];
let hand: { symbol: string; suit: string }[] = [];
let [players, me, total] = [0, 0, 0];

function rewardAt(sum: number): number {
  let reward = rewardCache.get(sum);
  if (reward === undefined) {
    const hasDigit = sum.toString(GameNumRepBase).includes(GameSpecialNum.toString());
    reward = sum % GameSpecialNum === 0 ? rewards[hasDigit ? 2 : 0] : hasDigit ? rewards[1] : 0;
    rewardCache.set(sum, reward);
  }
  return reward;
}

/** One guess at the values in each opponent's hand, in turn order. */
function guessHands(): number[][] {
  const unseen = [...values.keys()].flatMap((symbol) =>
    suits.filter((suit) => !seen.has(symbol + suit)).map(() => symbol),
  );
  return Array.from({ length: players - 1 }, (_, index) => {
    const hasMoved = me + index + 1 > players;
    const guessed: number[] = [];
    for (let left = hand.length - Number(hasMoved); left > 0 && unseen.length > 0; left--) {
      const [symbol] = unseen.splice(Math.floor(Math.random() * unseen.length), 1);
      guessed.push(...(values.get(symbol) ?? []));
    }
    return guessed;
  });
}

function greedyStep(sum: number, choices: number[]): number {
  let best = choices[0];
  for (const value of choices) if (rewardAt(sum + value) > rewardAt(sum + best)) best = value;
  return sum + best;
}

/** Our rewards less the opponents' mean, over one round and our next turn. */
function imagine(start: number, opponents: number[][], ourRest: number[]): number {
  let sum = start;
  let lead = rewardAt(sum);
  for (const choices of opponents) {
    if (choices.length === 0) return lead;
    sum = greedyStep(sum, choices);
    lead -= rewardAt(sum) / opponents.length;
  }
  return ourRest.length === 0 ? lead : lead + rewardAt(greedyStep(sum, ourRest));
}

export function PlayCard(): Play {
  const guesses = Array.from({ length: GUESSES }, guessHands);
  let best = { card: hand[0], value: 0, lead: -Infinity };
  for (const card of hand) {
    const rest = hand.filter((other) => other !== card).flatMap(({ symbol }) => values.get(symbol) ?? []);
    for (const value of new Set(values.get(card.symbol))) {
      const lead = guesses.reduce((sum, opponents) => sum + imagine(total + value, opponents, rest), 0);
      if (lead > best.lead) best = { card, value, lead };
    }
  }
  const { card, value } = best;
  hand = hand.filter((other) => other !== card);
  total += value;
  return {
    CardSymbol: card.symbol,
    CardSuit: card.suit,
    ScoreValue: value,
    TableScore: total,
    Reward: rewardAt(total),
  };
}

export function InitGame(numberOfPlayers: number, id: number): void {
  [players, me] = [numberOfPlayers, id];
}

export function InitScoreValues(symbol: string, first: number, second: number): void {
  values.set(symbol, [first, second]);
}

export function InitSuitColor(suit: string): void {
  suits.push(suit);
}

export function InitRewardPoints(divisible: number, digit: number, both: number): void {
  rewards = [divisible, digit, both];
  rewardCache.clear();
}

export function DealToPlayer(symbol: string, suit: string): void {
  hand.push({ symbol, suit });
  seen.add(symbol + suit);
}

export function DealToTable(symbol: string, suit: string, value: number): void {
  seen.add(symbol + suit);
  total += value;
}

export function InformPlay(id: number, symbol: string, suit: string, value: number): void {
  if (id !== me) DealToTable(symbol, suit, value);
}
