import { type Option, optionsFor } from "../rules/feeding.js";
import type { Below } from "../rules/random-play.js";
import type { Feeding, Plan, Player, Row, Situation } from "../types.js";

export interface Strategy {
  plan(situation: Situation, before: readonly Row[], after: readonly Row[]): Plan;
  feeding(situation: Situation, others: readonly Row[], options: readonly Option[]): Feeding;
}

/** Keeps the books for a strategy, which gets all that it needs with each question. */
export function housePlayer(strategy: Strategy): Player {
  let atStart: Situation = { wateringHole: 0, bag: 0, species: [], cards: [] };
  return {
    StartTurn: (situation) => void (atStart = situation),
    ChooseActions: (before, after) => strategy.plan(atStart, before, after),
    Feed: (situation, others) =>
      strategy.feeding(situation, others, optionsFor(situation.species, others, situation.wateringHole)),
  };
}

/** The sandbox seeds `Math.random`. */
export const below: Below = (count) => Math.floor(Math.random() * count);
