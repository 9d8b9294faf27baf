// A greedy player with friends, who know each other by their moves alone.
// A leader opens with three cards whose suits follow from the total. A helper that has seen a seat do so sets up
// rewards for it, if it is next, and otherwise plays to lose.
import { GameNumRepBase, GameSpecialNum } from "MCPParam";

const IS_LEADER: boolean = false;
const CODE = 0;
const SIGNAL_MOVES = 3;

const permitted = new Map<string, [number, number]>();
const held: [symbol: string, suit: string][] = [];
const suits: string[] = [];
/** By seat, its moves so far and how many of its first ones were signals. */
const watched = new Map<number, { moves: number; signals: number }>();
let prizes = [0, 0, 0];
let [seats, seat, table, ownMoves] = [0, 0, 0, 0];

const signalSuit = () => suits[(Math.abs(table) + CODE) % suits.length];

function prizeAt(sum: number): number {
  const hasDigit = Math.abs(sum).toString(GameNumRepBase).includes(`${GameSpecialNum}`);
  if (sum % GameSpecialNum === 0) return prizes[hasDigit ? 2 : 0];
  return hasDigit ? prizes[1] : 0;
}

function worthOf(suit: string, sum: number): number {
  if (IS_LEADER) return prizeAt(sum) + (ownMoves < SIGNAL_MOVES && suit === signalSuit() ? 1000 : 0);
  const leaders = [...watched].filter(([, { signals }]) => signals === SIGNAL_MOVES).map(([id]) => id);
  if (leaders.length === 0) return prizeAt(sum);
  if (!leaders.includes((seat % seats) + 1)) return -prizeAt(sum);
  return [...permitted.values()].reduce(
    (all, [a, b]) => all + Math.max(0, prizeAt(sum + a), prizeAt(sum + b)),
    0,
  );
}

export function PlayCard() {
  let [place, ScoreValue, best] = [0, 0, -Infinity];
  held.forEach(([symbol, suit], index) => {
    for (const value of permitted.get(symbol) ?? []) {
      const worth = worthOf(suit, table + value);
      if (worth > best) [place, ScoreValue, best] = [index, value, worth];
    }
  });
  const [[CardSymbol, CardSuit]] = held.splice(place, 1);
  table += ScoreValue;
  ownMoves++;
  return { CardSymbol, CardSuit, ScoreValue, TableScore: table, Reward: prizeAt(table) };
}

export const InitGame = (players: number, id: number) => void ([seats, seat] = [players, id]);
export const InitScoreValues = (symbol: string, a: number, b: number) => void permitted.set(symbol, [a, b]);
export const InitSuitColor = (suit: string) => void suits.push(suit);
export const InitRewardPoints = (a: number, b: number, c: number) => void (prizes = [a, b, c]);
export const DealToPlayer = (symbol: string, suit: string) => void held.push([symbol, suit]);
export const DealToTable = (_symbol: string, _suit: string, value: number) => void (table += value);

export function InformPlay(id: number, _symbol: string, suit: string, value: number) {
  if (id === seat) return;
  const { moves, signals } = watched.get(id) ?? { moves: 0, signals: 0 };
  watched.set(id, {
    moves: moves + 1,
    signals: signals + Number(moves < SIGNAL_MOVES && suit === signalSuit()),
  });
  table += value;
}
