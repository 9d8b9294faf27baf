import type { Game } from "./game.js";
import { times } from "../base/lists.js";
import { Random } from "./public/random.js";
import type { Seat } from "./types.js";

// A game's seed gives one stream for the deal and one for each seat. None depends on who sits there.

export function dealFromSeed(game: Game, rules: unknown, seats: number, seed: string): unknown {
  return game.guard("deal", seed, () => game.deal(rules, seats, new Random(seed, "deal")));
}

export function randomStateOf(seed: string, seat: number): number[] {
  const random = new Random(seed, "seat", seat);
  return times(4, () => random.word() | 0);
}

/** An opponent for qualification: it plays any legal move, and needs no sandbox. */
export function randomSeat(seed: string, seat: number): Seat {
  const random = new Random(seed, "seat", seat);
  return { respond: ({ question }) => ({ answer: question?.randomAnswer(random) }) };
}
