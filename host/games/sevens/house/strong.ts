import type { Constants, Player } from "../types.js";
import { bestOf, housePlayer } from "./house-player.js";
import { Playouts } from "./playouts.js";

/** How many imagined turns one decision may cost. It is a count, not a time, so that play is reproducible. */
const TURNS_PER_DECISION = 10_000;

/** Deals the unseen cards out in many ways, plays each move on in all of them, and takes the best on average. */
export default function strong(constants: Constants): Player {
  return housePlayer(constants, (moves, known) => {
    const distinct = moves.filter(
      ({ card, value }, index) =>
        index === moves.findIndex((other) => other.card.symbol === card.symbol && other.value === value),
    );
    if (distinct.length === 1) return bestOf(distinct, () => 0);

    const playouts = new Playouts(known);
    const margins = new Map(distinct.map((move) => [move, 0]));
    for (let turns = 0; turns < TURNS_PER_DECISION; turns += distinct.length * playouts.length) {
      playouts.dealUnseenCards();
      for (const [move, margin] of margins) margins.set(move, margin + playouts.marginAfter(move));
    }
    return bestOf(distinct, (move) => margins.get(move) ?? 0);
  });
}
