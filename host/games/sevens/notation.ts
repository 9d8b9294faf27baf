import type { Card, Rewards, Values } from "./types.js";

export const showCard = ({ symbol, suit }: Card): string => symbol + suit;

export const showValues = ([first, second]: Values): string =>
  first === second ? `${first}` : `${first} or ${second}`;

export const showRewards = ([divisible, holdsDigit, both]: Rewards): string =>
  `${divisible} if divisible, ${holdsDigit} for the digit, ${both} for both`;
