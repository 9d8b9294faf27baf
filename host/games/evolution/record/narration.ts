// A game's events in words. A player is always "seat N", so that a view can put a team's name in its place.
import { at } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import { listed, showCard } from "../notation.js";
import { opponentsOf } from "../rules/board.js";
import { cardsForTurn } from "../rules/turn.js";
import type { Board, Effect, Feeding, Growth, Loss, Plan, PlayerState, Step, Trait } from "../types.js";

/** The board must be as it is before the step. */
export function narrateStep(board: Board, step: Step): string {
  switch (step.step) {
    case "turn":
      return `Turn ${step.number} begins, and seat ${at(board.players, 0).seat} is the starting player.`;
    case "actions":
    case "feeding": {
      const isUnasked = step.step === "feeding" && !step.wasAsked;
      return `Seat ${step.player.seat} ${isUnasked ? "has one option, and " : ""}${deedOf(board, step)}.`;
    }
    case "traits":
      return "Before feeding, some traits act by themselves.";
    case "removal":
      return `Seat ${step.player.seat} faults, and is removed with its cards and species.`;
    case "end-of-turn":
      return `The turn ends with ${board.wateringHole} in the watering hole. Food goes into the bags.`;
    case "end":
      if (step.reason === "players") return "No player is left.";
      if (step.reason === "turns") return "That was the last turn.";
      return `The deck has ${plural(board.deck.length, "card")}, and another turn would need ${cardsForTurn(board.players)}.`;
  }
}

/** What a player does, without a subject. */
export function deedOf(board: Board, step: Extract<Step, { step: "actions" | "feeding" }>): string {
  return step.step === "actions" ? planned(step.player, step.plan) : fed(board, step.player, step.feeding);
}

function planned({ cards, species: row }: PlayerState, plan: Plan): string {
  const traitOn = (card: number): Trait => at(cards, card).trait;
  return listed([
    `gives ${showCard(at(cards, plan.foodCard))} as food`,
    ...plan.newSpecies.map(({ traitCards }, index) => {
      const traits = traitCards.length > 0 ? ` (${traitCards.map(traitOn).join(", ")})` : "";
      return `founds species ${row.length + index}${traits}`;
    }),
    ...plan.replaceTraits.map(
      ({ species, slot, card }) => `makes ${traitOn(card)} trait ${slot} of species ${species}`,
    ),
    ...grown(plan.growPopulation, "population"),
    ...grown(plan.growBody, "body"),
  ]);
}

function grown(growths: readonly Growth[], size: string): string[] {
  const indexes = growths.map(({ species }) => species);
  return [...new Set(indexes)].map(
    (species) => `adds ${indexes.filter((index) => index === species).length} ${size} to species ${species}`,
  );
}

function fed(board: Board, player: PlayerState, feeding: Feeding): string {
  switch (feeding.kind) {
    case "eat":
      return `feeds species ${feeding.species}`;
    case "store":
      return `stores ${plural(feeding.tokens, "token")} of fat on species ${feeding.species}`;
    case "attack": {
      const { seat } = at(opponentsOf(board, player), feeding.opponent);
      return `attacks species ${feeding.defender} of seat ${seat} with species ${feeding.species}`;
    }
    case "pass":
      return "passes for the rest of the turn";
  }
}

const CAUSES: Readonly<Record<Loss, string>> = {
  attack: "is bitten",
  horns: "runs into horns",
  hunger: "starves",
};

/** Undefined for what the step has said already. */
export function narrateEffect(effect: Effect): string | undefined {
  const subject = `Species ${effect.species} of seat ${effect.player.seat}`;
  switch (effect.effect) {
    case "founded":
      return `Seat ${effect.player.seat} has no species, and gets one.`;
    case "bred":
      return `${subject} is fertile, and gains 1 population.`;
    case "ate":
      if (effect.thanksTo === "carnivore") return `${subject} eats.`;
      return effect.thanksTo && `${subject} eats, thanks to ${effect.thanksTo}.`;
    case "digested":
      return `${subject} turns ${effect.tokens} fat into food.`;
    case "shrank":
      return `${subject} ${CAUSES[effect.cause]}, and its population falls to ${effect.population}.`;
    case "died":
      return `${subject} ${CAUSES[effect.cause]} and dies out, which pays ${plural(effect.cards, "card")}.`;
  }
}
