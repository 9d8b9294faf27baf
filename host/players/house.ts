import type { Game } from "../engine/game.js";
import { UsageError } from "../base/usage-error.js";
import { sha256 } from "../base/hash.js";
import { type Player, playerOf } from "./player.js";
import { kitOf } from "./kit.js";

export const HOUSE_PREFIX = "house:";

export const isHouseName = (player: string): boolean => player.startsWith(HOUSE_PREFIX);

/** House players are bundles like any other, so a run folder keeps the very ones that played. */
export function housePlayer(game: Game, player: string): Player {
  const name = player.slice(HOUSE_PREFIX.length);
  const bundle = game.housePlayers.includes(name) ? kitOf(game).house[name] : undefined;
  if (!bundle) {
    const known = game.housePlayers.map((other) => HOUSE_PREFIX + other).join(", ");
    throw new UsageError(`${game.title} has no player ${player}. It has ${known}.`);
  }
  // A run goes on with the bundle that it stored, even if a later release plays better under this name.
  return playerOf(player, bundle, sha256(player));
}

/** Refuses a list of house players that has one twice. */
export function withoutRepeats(players: Player[]): Player[] {
  const repeated = players.find(
    ({ team }, index) => players.findIndex((other) => other.team === team) < index,
  );
  if (repeated) throw new UsageError(`The setting "house" seats ${repeated.team} twice.`);
  return players;
}

/** Each is tested to play the same games in a warm context, and so needs no rehearsal. */
export function allHousePlayers(game: Game): Player[] {
  return game.housePlayers.map((name) => ({ ...housePlayer(game, HOUSE_PREFIX + name), mode: "warm" }));
}
