// The steps of a turn in which nobody has a choice.
import { at, sum } from "../../../base/lists.js";
import type { Board, Holdings } from "../types.js";
import { draw, reducePopulation } from "./board.js";
import { eat, forEachWith } from "./eating.js";
import { CONSTANTS, isHungry, newSpecies } from "./pieces.js";

const CARDS_PER_TURN = 3;

/** The species that a player without one is about to get counts too. */
export const cardsDueTo = ({ species }: Pick<Holdings, "species">): number =>
  CARDS_PER_TURN + Math.max(1, species.length);

export const cardsForTurn = (players: readonly Holdings[]): number => sum(players.map(cardsDueTo));

/** Step 1. The deck must cover it. */
export function dealCards(board: Board): void {
  for (const player of board.players) {
    if (player.species.length === 0) {
      player.species.push(newSpecies());
      board.watch?.({ effect: "founded", player, species: 0 });
    }
    draw(board, player, cardsDueTo(player));
  }
}

/** Step 5. */
export function applyAutomaticTraits(board: Board): void {
  board.watch?.({ step: "traits" });
  forEachWith("fertile", board.players, (player, index, species) => {
    if (species.population >= CONSTANTS.MaxPopulation) return;
    species.population++;
    board.watch?.({ effect: "bred", player, species: index });
  });
  forEachWith("long-neck", board.players, (player, index) => eat(board, player, index, "long-neck"));
  forEachWith("fat-tissue", board.players, (player, index, species) => {
    const tokens = Math.min(species.fatFood, species.population - species.food);
    if (tokens === 0) return;
    species.fatFood -= tokens;
    species.food += tokens;
    board.watch?.({ effect: "digested", player, species: index, tokens });
  });
}

/** Step 7. */
export function endTurn(board: Board): void {
  board.watch?.({ step: "end-of-turn" });
  for (const player of board.players) {
    // From the right, so that an extinction changes the index of no species that is still to come.
    for (let index = player.species.length - 1; index >= 0; index--) {
      const species = at(player.species, index);
      if (isHungry(species))
        reducePopulation(board, player, index, species.population - species.food, "hunger");
      player.bag += species.food;
      species.food = 0;
    }
    player.hasPassed = false;
  }
}
