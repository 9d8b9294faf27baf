import type { Trial } from "cardroom/game";
import { cuts } from "../../base/lists.js";
import type { Deal } from "./types.js";

/** Trials of fewer hands. A hand stays whole, since a player may count on 136 tiles. */
export function* shrink(trial: Trial<Deal>): Generator<Trial<Deal>> {
  const { deal } = trial;
  for (const cut of cuts(deal.walls)) {
    yield { ...trial, deal: { ...deal, walls: deal.walls.filter((wall) => !cut.includes(wall)) } };
  }
}
