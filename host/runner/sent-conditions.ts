// A game goes to another process or machine as its package, once. From then on it goes by its hash.
import type { Conditions } from "./types.js";

export type SentConditions = Omit<Conditions, "game"> & { game: string };

export const toSend = (conditions: Conditions): SentConditions => ({
  ...conditions,
  game: conditions.game.hash,
});
