import { at, inTurn, times } from "../../../base/lists.js";
import type { Board, Deal, Loss, PlayerState, Situation } from "../types.js";
import { copyHoldings } from "./pieces.js";

const CARDS_FOR_EXTINCTION = 2;

const startingAt = <Item>(items: readonly Item[], first: number): Item[] =>
  times(items.length, (offset) => inTurn(items, first + offset));

export function boardOf({ players, startingSeat, wateringHole, deck }: Deal): Board {
  const seated = players.map((holdings, index) => ({
    seat: index + 1,
    hasPassed: false,
    ...copyHoldings(holdings),
  }));
  return { players: startingAt(seated, startingSeat - 1), wateringHole, deck: [...deck] };
}

/** All players, once round the table from this one. */
export const roundFrom = ({ players }: Board, player: PlayerState): PlayerState[] =>
  startingAt(players, players.indexOf(player));

export const opponentsOf = (board: Board, player: PlayerState): PlayerState[] =>
  roundFrom(board, player).slice(1);

/** A snapshot. */
export const situationOf = ({ wateringHole }: Board, player: PlayerState): Situation => ({
  wateringHole,
  ...copyHoldings(player),
});

/** Returns how many cards the deck had to give. */
export function draw({ deck }: Board, player: PlayerState, count: number): number {
  const drawn = deck.splice(0, count);
  player.cards.unshift(...drawn);
  return drawn.length;
}

/** Lowers a population. At 0 the species is extinct, and leaves its row at once. Returns whether it lives. */
export function reducePopulation(
  board: Board,
  player: PlayerState,
  index: number,
  lost: number,
  cause: Loss,
): boolean {
  const species = at(player.species, index);
  const population = (species.population -= lost);
  species.food = Math.min(species.food, population);
  if (population > 0) {
    board.watch?.({ effect: "shrank", player, species: index, cause, population });
    return true;
  }
  player.species.splice(index, 1);
  const cards = draw(board, player, CARDS_FOR_EXTINCTION);
  board.watch?.({ effect: "died", player, species: index, cause, cards });
  return false;
}

/** Its cards and species leave the game with it. */
export function remove(board: Board, player: PlayerState): void {
  board.watch?.({ step: "removal", player });
  board.players = board.players.filter((other) => other !== player);
}
