// A Monte Carlo player written with classes, whose shapes are new in every game: the hard case for V8.
import { GameNumRepBase, GameSpecialNum } from "MCPParam";

const PLAYOUTS = 20;

class Card {
  constructor(
    readonly symbol: string,
    readonly suit: string,
    readonly values: number[],
  ) {}
}

class Move {
  constructor(
    readonly card: Card,
    readonly value: number,
  ) {}
}

class Scorer {
  rewards = [0, 0, 0];

  rewardAt(total: number): number {
    let hasDigit = false;
    for (let rest = Math.abs(total); rest > 0; rest = Math.floor(rest / GameNumRepBase)) {
      hasDigit ||= rest % GameNumRepBase === GameSpecialNum;
    }
    if (total % GameSpecialNum === 0) return this.rewards[hasDigit ? 2 : 0];
    return hasDigit ? this.rewards[1] : 0;
  }
}

class Hand {
  points = 0;

  constructor(readonly cards: Card[]) {}

  moves(): Move[] {
    const moves: Move[] = [];
    for (const card of this.cards) for (const value of card.values) moves.push(new Move(card, value));
    return moves;
  }

  remove(card: Card): void {
    this.cards.splice(this.cards.indexOf(card), 1);
  }
}

class Playout {
  constructor(
    private readonly hands: Hand[],
    private total: number,
    private readonly scorer: Scorer,
  ) {}

  /** Our lead if everyone is greedy after `first`. */
  lead(first: Move): number {
    this.play(this.hands[0], first);
    for (let turn = 1; this.hands[turn % this.hands.length].cards.length > 0; turn++) {
      const hand = this.hands[turn % this.hands.length];
      this.play(hand, this.greediest(hand));
    }
    return this.hands[0].points - Math.max(...this.hands.slice(1).map((hand) => hand.points));
  }

  private greediest(hand: Hand): Move {
    const rewardOf = (move: Move) => this.scorer.rewardAt(this.total + move.value);
    return hand.moves().reduce((best, move) => (rewardOf(move) > rewardOf(best) ? move : best));
  }

  private play(hand: Hand, move: Move): void {
    hand.remove(move.card);
    this.total += move.value;
    hand.points += this.scorer.rewardAt(this.total);
  }
}

const values = new Map<string, number[]>();
const suits: string[] = [];
const seen = new Set<string>();
const held: [string, string][] = [];
const scorer = new Scorer();
let [players, me, total] = [0, 0, 0];

const cardOf = (symbol: string, suit: string) => new Card(symbol, suit, values.get(symbol) ?? []);

function guessHands(own: Card[], unseen: Card[]): Hand[] {
  const stock = unseen.slice();
  const hands = [new Hand(own.slice())];
  while (hands.length < players) {
    const cards: Card[] = [];
    while (cards.length < own.length && stock.length > 0) {
      cards.push(stock.splice(Math.floor(Math.random() * stock.length), 1)[0]);
    }
    hands.push(new Hand(cards));
  }
  return hands;
}

export function PlayCard() {
  const own = held.map(([symbol, suit]) => cardOf(symbol, suit));
  const unseen = [...values.keys()]
    .flatMap((symbol) => suits.map((suit) => cardOf(symbol, suit)))
    .filter(({ symbol, suit }) => !seen.has(symbol + suit));
  let best = { move: new Move(own[0], 0), lead: -Infinity };
  for (const move of new Hand(own).moves()) {
    let lead = 0;
    for (let count = 0; count < PLAYOUTS; count++) {
      lead += new Playout(guessHands(own, unseen), total, scorer).lead(move);
    }
    if (lead > best.lead) best = { move, lead };
  }
  const { card, value } = best.move;
  held.splice(own.indexOf(card), 1);
  total += value;
  const Reward = scorer.rewardAt(total);
  return { CardSymbol: card.symbol, CardSuit: card.suit, ScoreValue: value, TableScore: total, Reward };
}

export function InitGame(count: number, id: number) {
  // In plain Node, one instance plays every game.
  [players, me, total, suits.length] = [count, id, 0, 0];
  seen.clear();
}

export function InitScoreValues(symbol: string, first: number, second: number) {
  values.set(symbol, [first, second]);
}

export function InitSuitColor(suit: string) {
  suits.push(suit);
}

export function InitRewardPoints(...rewards: [number, number, number]) {
  scorer.rewards = rewards;
}

export function DealToPlayer(symbol: string, suit: string) {
  held.push([symbol, suit]);
  seen.add(symbol + suit);
}

export function DealToTable(symbol: string, suit: string, value: number) {
  seen.add(symbol + suit);
  total += value;
}

export function InformPlay(id: number, symbol: string, suit: string, value: number) {
  if (id !== me) DealToTable(symbol, suit, value);
}
