import { highestCard } from "../stacks.js";
import type { Player } from "../types.js";
import { housePlayer } from "./house-player.js";

/** The course's reference strategy: the highest card, and the first stack with the fewest bulls. */
export default function simple(): Player {
  return housePlayer(highestCard);
}
