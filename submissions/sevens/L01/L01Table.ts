// The state of the game.
export interface Card {
  symbol: string;
  suit: string;
}

export const table = { players: 0, me: 0, total: 0, hand: [] as Card[], values: new Map<string, number[]>() };

export function InitGame(players: number, me: number): void {
  Object.assign(table, { players, me });
}

export function InitScoreValues(symbol: string, first: number, second: number): void {
  table.values.set(symbol, [first, second]);
}

export function InitSuitColor(): void {
  // No part of the league uses colours.
}

export function DealToPlayer(symbol: string, suit: string): void {
  table.hand.push({ symbol, suit });
}

export function DealToTable(_symbol: string, _suit: string, value: number): void {
  table.total += value;
}

export function InformPlay(mover: number, _symbol: string, _suit: string, value: number): void {
  if (mover !== table.me) table.total += value;
}
