import { evolution } from "../../../support/built-in.js";
import { boardOf } from "../../../../host/games/evolution/rules/board.js";
import { DECK, newSpecies } from "../../../../host/games/evolution/rules/pieces.js";
import type { Card, Deal, Holdings, Player, Species, Trait } from "../../../../host/games/evolution/types.js";
import type { CallRecord } from "../../../../host/engine/game.js";
import { times } from "../../../../host/base/lists.js";
import { drive } from "../../../../host/engine/drivers.js";
import { referee } from "../../../../host/engine/referee.js";
import { dealFromSeed, randomSeat } from "../../../../host/engine/seeds.js";
import type { Seat } from "../../../../host/engine/types.js";

const FIELDS = { p: "population", b: "body", f: "food", s: "fatFood" };

/** "p3 b2 f1 s1 horns" has population 3, body 2, food 1 and 1 stored. What is left out is as in a new species. */
export function species(text: string): Species {
  const made = newSpecies();
  for (const word of text.split(" ").filter(Boolean)) {
    if (/^[pbfs]\d$/.test(word)) made[FIELDS[word[0]]] = Number(word[1]);
    else made.traits.push(word as Trait);
  }
  return made;
}

/** Species with commas between them. */
export const row = (text: string): Species[] => (text === "" ? [] : text.split(",").map(species));

/** "horns 2, ambush -1". The food value is 0 if it is left out. */
export const cards = (text: string): Card[] =>
  text
    .split(", ")
    .map((card) => ({ food: Number(card.split(" ")[1] ?? 0), trait: card.split(" ")[0] as Trait }));

export const holdings = (species: string, hand?: string, bag = 0): Holdings => ({
  bag,
  species: row(species),
  cards: hand ? cards(hand) : [],
});

export const dealOf = (players: Holdings[], changes: Partial<Deal> = {}): Deal => ({
  players,
  startingSeat: 1,
  wateringHole: 0,
  deck: DECK,
  maxTurns: null,
  ...changes,
});

export const board = (rows: string[], wateringHole: number, deck = DECK) =>
  boardOf(
    dealOf(
      rows.map((each) => holdings(each)),
      { wateringHole, deck },
    ),
  );

export const rowsOf = ({ players }: { players: Holdings[] }) => players.map(({ species }) => species);

export const seededDeal = (seed: string, seats: number, rules = {}) =>
  dealFromSeed(evolution, evolution.rulesSchema.parse(rules), seats, seed) as Deal;

export const randomSeats = (seed: string, seats: number) =>
  times(seats, (index) => randomSeat(seed, index + 1));

/** A player in this process. As in the sandbox, it gets copies, and what it throws is a fault. */
export const seatOf = (player: Player): Seat => ({
  respond({ notices, question }) {
    try {
      const calls = question ? [...notices, question] : notices;
      return {
        answer: calls.map(({ routine, args }) => player[routine](...JSON.parse(JSON.stringify(args)))).at(-1),
      };
    } catch (error) {
      return { fault: { kind: "exception", message: String(error) } };
    }
  },
});

/** It faults on the request after so many. */
export function faulting(seat: Seat, afterRequests: number): Seat {
  let requests = 0;
  return { respond: (request) => (requests++ === afterRequests ? { answer: null } : seat.respond(request)) };
}

export function playOut(deal: Deal, seats: Seat[]) {
  const calls: CallRecord[] = [];
  return { calls, outcome: drive(referee({ game: evolution, deal, seats: seats.length, calls }), seats) };
}
