import { at } from "../../../base/lists.js";
import type { Board, PlayerState, Species, Trait } from "../types.js";
import { reducePopulation, roundFrom } from "./board.js";
import { has, isHungry } from "./pieces.js";

/** One bite, or two with foraging. Then, with cooperation, the right neighbour eats once for each bite. */
export function eat(board: Board, player: PlayerState, index: number, thanksTo?: Trait): void {
  const species = player.species[index];
  if (!species) return;
  const wanted = has(species, "foraging") ? 2 : 1;
  let bites = 0;
  for (; bites < wanted && isHungry(species) && board.wateringHole > 0; bites++) {
    species.food++;
    board.wateringHole--;
    board.watch?.({ effect: "ate", player, species: index, thanksTo: bites > 0 ? "foraging" : thanksTo });
  }
  if (!has(species, "cooperation")) return;
  for (; bites > 0; bites--) eat(board, player, index + 1, "cooperation");
}

export function attack(
  board: Board,
  hunter: PlayerState,
  attacker: number,
  owner: PlayerState,
  defender: number,
): void {
  const hasHorns = has(at(owner.species, defender), "horns");
  reducePopulation(board, owner, defender, 1, "attack");
  if (hasHorns && !reducePopulation(board, hunter, attacker, 1, "horns")) return;
  eat(board, hunter, attacker, "carnivore");
  forEachWith("scavenger", roundFrom(board, hunter), (player, index) =>
    eat(board, player, index, "scavenger"),
  );
}

/** Player by player, and from left to right. */
export function forEachWith(
  trait: Trait,
  players: readonly PlayerState[],
  act: (player: PlayerState, index: number, species: Species) => void,
): void {
  for (const player of players) {
    player.species.forEach((species, index) => {
      if (has(species, trait)) act(player, index, species);
    });
  }
}
