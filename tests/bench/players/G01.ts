// A greedy player that does as little as it can, so that its games measure the host.
import { GameNumRepBase, GameSpecialNum } from "MCPParam";

const permitted = new Map<string, [number, number]>();
const held: [symbol: string, suit: string][] = [];
let prizes = [0, 0, 0];
let [seat, table] = [0, 0];

function prizeAt(sum: number): number {
  const hasDigit = Math.abs(sum).toString(GameNumRepBase).includes(`${GameSpecialNum}`);
  if (sum % GameSpecialNum === 0) return prizes[hasDigit ? 2 : 0];
  return hasDigit ? prizes[1] : 0;
}

export function PlayCard() {
  let [place, ScoreValue, Reward] = [0, 0, -Infinity];
  held.forEach(([symbol], index) => {
    for (const value of permitted.get(symbol) ?? []) {
      const prize = prizeAt(table + value);
      if (prize > Reward) [place, ScoreValue, Reward] = [index, value, prize];
    }
  });
  const [[CardSymbol, CardSuit]] = held.splice(place, 1);
  table += ScoreValue;
  return { CardSymbol, CardSuit, ScoreValue, TableScore: table, Reward };
}

export const InitGame = (_players: number, id: number) => void (seat = id);
export const InitScoreValues = (symbol: string, a: number, b: number) => void permitted.set(symbol, [a, b]);
export const InitSuitColor = () => undefined;
export const InitRewardPoints = (a: number, b: number, c: number) => void (prizes = [a, b, c]);
export const DealToPlayer = (symbol: string, suit: string) => void held.push([symbol, suit]);
export const DealToTable = (_symbol: string, _suit: string, value: number) => void (table += value);

export function InformPlay(id: number, _symbol: string, _suit: string, value: number) {
  if (id !== seat) table += value;
}
