import type { Constants, Player } from "../types.js";
import { bestOf, housePlayer } from "./house-player.js";

/** Plays any legal move. */
export default function random(constants: Constants): Player {
  return housePlayer(constants, (moves) => bestOf(moves, () => Math.random()));
}
