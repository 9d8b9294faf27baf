import type { Game } from "../games/game.js";
import { UsageError } from "../usage-error.js";
import type { Entrant } from "../worker/types.js";
import { entrantOf, sha256 } from "./entrant.js";
import { kitOf } from "./kit.js";

export const HOUSE_PREFIX = "house:";

export const isHouseName = (player: string): boolean => player.startsWith(HOUSE_PREFIX);

/** House players are bundles like any other, so a run folder keeps the very ones that played. */
export function houseEntrant(game: Game, player: string): Entrant {
  const name = player.slice(HOUSE_PREFIX.length);
  const bundle = game.housePlayers.includes(name) ? kitOf(game).house[name] : undefined;
  if (!bundle) {
    const known = game.housePlayers.map((other) => HOUSE_PREFIX + other).join(", ");
    throw new UsageError(`${game.title} has no player ${player}. It has ${known}.`);
  }
  // A run goes on with the bundle that it stored, even if a later release plays better under this name.
  return entrantOf(player, bundle, sha256(player));
}
