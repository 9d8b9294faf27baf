// A game is code, so it goes to another process or machine by its name.
import { findGame } from "../games/registry.js";
import type { Conditions } from "./types.js";

export type SentConditions = Omit<Conditions, "game"> & { game: string };

export const toSend = (conditions: Conditions): SentConditions => ({
  ...conditions,
  game: conditions.game.name,
});

export function received(conditions: SentConditions): Conditions {
  const game = findGame(conditions.game);
  if (!game) throw new RangeError(`There is no game ${conditions.game}`);
  return { ...conditions, game };
}
