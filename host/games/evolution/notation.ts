import type { Card, Row, Species } from "./types.js";

export const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`);

export const showCard = ({ trait, food }: Card): string => `${trait} ${signed(food)}`;

function showSpecies({ population, body, food, fatFood, traits }: Species): string {
  const stores = [...(food > 0 ? [`food ${food}`] : []), ...(fatFood > 0 ? [`fat ${fatFood}`] : [])];
  return [`population ${population}`, `body ${body}`, ...stores, ...traits].join(", ");
}

/** Each item after the index by which a player names it. */
const indexed = (items: readonly string[]): string =>
  items.map((item, index) => `[${index}] ${item}`).join("; ") || "none";

export const showHand = (cards: readonly Card[]): string => indexed(cards.map(showCard));

export const showRow = (row: Row): string => indexed(row.map(showSpecies));

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1) ?? ""}` : items.join("");
