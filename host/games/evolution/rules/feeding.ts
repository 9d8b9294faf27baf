import { at } from "../../../base/lists.js";
import type { Board, Feeding, PlayerState, Row } from "../types.js";
import { opponentsOf } from "./board.js";
import { attackOn, isPossible } from "./defences.js";
import { attack, eat } from "./eating.js";
import { has, isHungry, roomForFat } from "./pieces.js";

/** A way to feed. Passing is none, and storing is one for each species: as much as can be. */
export type Option = Exclude<Feeding, { kind: "pass" }>;

/** From the leftmost species, the next opponent and its leftmost species on. */
export function optionsFor(own: Row, others: readonly Row[], wateringHole: number): Option[] {
  const options: Option[] = [];
  if (wateringHole === 0) return options;
  own.forEach((eater, species) => {
    const tokens = Math.min(roomForFat(eater), wateringHole);
    if (tokens > 0) options.push({ kind: "store", species, tokens });
    if (!isHungry(eater)) return;
    if (!has(eater, "carnivore")) return void options.push({ kind: "eat", species });
    others.forEach((row, opponent) => {
      for (let defender = 0; defender < row.length; defender++) {
        if (isPossible(attackOn(row, defender, eater)))
          options.push({ kind: "attack", species, opponent, defender });
      }
    });
  });
  return options;
}

/** A player who is to feed, and what it can choose from. The rows are not copies. */
export interface Visit {
  player: PlayerState;
  others: Row[];
  options: Option[];
}

/** Undefined if the player has passed, or has no way to feed. */
export function visitTo(board: Board, player: PlayerState): Visit | undefined {
  if (player.hasPassed) return undefined;
  const others = opponentsOf(board, player).map(({ species }) => species);
  const options = optionsFor(player.species, others, board.wateringHole);
  return options.length > 0 ? { player, others, options } : undefined;
}

/**
 * Goes round until nobody can or will feed. The caller feeds or removes each player before it takes the next.
 * That always ends, since every feeding but a pass costs the hole a token or a species a member.
 */
export function* visits(board: Board): Generator<Visit> {
  for (let isOver = false; !isOver;) {
    isOver = true;
    for (const player of board.players) {
      if (board.wateringHole === 0) return;
      // A player with no option now may get one later, when an attack has taken a defence away.
      const visit = visitTo(board, player);
      if (!visit) continue;
      isOver = false;
      yield visit;
    }
  }
}

/** The feeding must be legal. */
export function feed(board: Board, player: PlayerState, feeding: Feeding): void {
  switch (feeding.kind) {
    case "eat":
      return eat(board, player, feeding.species);
    case "store":
      at(player.species, feeding.species).fatFood += feeding.tokens;
      board.wateringHole -= feeding.tokens;
      return;
    case "attack": {
      const owner = at(opponentsOf(board, player), feeding.opponent);
      return attack(board, player, feeding.species, owner, feeding.defender);
    }
    case "pass":
      player.hasPassed = true;
  }
}
