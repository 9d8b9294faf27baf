import { randomFeeding, randomPlan } from "../rules/random-play.js";
import type { Player } from "../types.js";
import { below, housePlayer } from "./house-player.js";

/** Plays any legal move. */
export default function random(): Player {
  return housePlayer({
    plan: (situation) => randomPlan(situation, below),
    feeding: (_situation, _others, options) => randomFeeding(options, below),
  });
}
