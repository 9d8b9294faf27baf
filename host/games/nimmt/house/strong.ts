import { at, times } from "../../../base/lists.js";
import type { Constants, Player } from "../types.js";
import { housePlayer } from "./house-player.js";
import { Playout } from "./playout.js";

/** How many imagined cards one decision may place. It is a count, not a time, so that play is reproducible. */
const CARDS_PER_DECISION = 2000;

/** Imagines the unseen cards in its opponents' hands in many ways, and plays the card that takes least on average. */
export default function strong(constants: Constants): Player {
  let unseen = new Set<number>();
  // Nobody says how many play. There are at least as many opponents as new cards ever showed after one turn.
  let opponents = 1;

  return housePlayer((hand, stacks) => {
    const isFirstTurn = hand.length === constants.HandSize;
    if (isFirstTurn) unseen = new Set(times(constants.HighestFace, (index) => index + 1));
    const newlySeen = [...hand, ...stacks.flat()].filter(({ face }) => unseen.delete(face));
    if (!isFirstTurn) opponents = Math.max(opponents, newlySeen.length);
    if (hand.length === 1) return at(hand, 0);

    const playout = new Playout(constants, hand, stacks, [...unseen], opponents);
    const bulls = hand.map(() => 0);
    for (let placed = 0; placed < CARDS_PER_DECISION; placed += hand.length ** 2 * (opponents + 1)) {
      playout.dealUnseenCards();
      hand.forEach((card, place) => (bulls[place] = at(bulls, place) + playout.bullsAfter(card)));
    }
    return at(hand, bulls.indexOf(Math.min(...bulls)));
  });
}
