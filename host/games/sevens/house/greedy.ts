import type { Constants, Player } from "../types.js";
import { bestOf, housePlayer } from "./house-player.js";

/** Takes the highest reward now, whatever that leaves the next player. */
export default function greedy(constants: Constants): Player {
  return housePlayer(constants, (moves, known) =>
    bestOf(moves, ({ value }) => known.rewardFor(known.total + value)),
  );
}
