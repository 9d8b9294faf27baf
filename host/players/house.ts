import type { Bundle } from "../../sandbox/types.js";
import { sha256 } from "../base/hash.js";
import { UsageError } from "../base/usage-error.js";
import type { Game } from "../engine/game.js";
import { type Player, playerOf } from "./player.js";

export const HOUSE_PREFIX = "house:";

export const isHouseName = (player: string): boolean => player.startsWith(HOUSE_PREFIX);

/** An anchor may be given without the prefix. */
export const asHouseName = (name: string): string => (isHouseName(name) ? name : HOUSE_PREFIX + name);

/** `house:random`, unless the game has its own. Only the referee knows the legal answers, so it plays that seat. */
const NO_CODE: Bundle = { code: "", sourceMap: "{}" };

export const hasCode = ({ bundle }: Player): boolean => bundle.code !== NO_CODE.code;

/** House players are bundles like any other, so a run folder keeps the very ones that played. */
export function housePlayer(game: Game, player: string): Player {
  const name = player.slice(HOUSE_PREFIX.length);
  if (!game.housePlayers.includes(name)) {
    const known = game.housePlayers.map((other) => HOUSE_PREFIX + other).join(", ");
    throw new UsageError(`${game.title} has no player ${player}. It has ${known}.`);
  }
  // A run goes on with the bundle that it stored, even if a later release plays better under this name.
  return playerOf(player, game.package.house[name] ?? NO_CODE, sha256(player));
}

/** Refuses a list of house players that has one twice. */
export function withoutRepeats(players: Player[]): Player[] {
  const repeated = players.find(
    ({ team }, index) => players.findIndex((other) => other.team === team) < index,
  );
  if (repeated) throw new UsageError(`The setting "house" seats ${repeated.team} twice.`);
  return players;
}

/** `test-game` sees that each plays the same games in a warm context, so none needs a rehearsal. */
export function allHousePlayers(game: Game): Player[] {
  return game.housePlayers.map((name) => ({ ...housePlayer(game, HOUSE_PREFIX + name), mode: "warm" }));
}

/** The opponents of a practice or a comparison. The starter is one only where chance would be the only other. */
export function houseField(game: Game): Player[] {
  const all = allHousePlayers(game);
  return all.length > 2 ? all.slice(0, -1) : all;
}
