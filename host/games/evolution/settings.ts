import { z } from "zod";
import { times } from "../../base/lists.js";
import type { Random } from "cardroom/game";
import { whole } from "../../base/schemas.js";
import { DECK } from "./rules/pieces.js";
import type { Deal } from "./types.js";

/** No game lasts longer: a lone player draws at least four cards in each turn. */
const MOST_TURNS = 30;

export const rulesSchema = z.strictObject({
  maxTurns: whole(1, MOST_TURNS).nullable().default(null),
  deck: z.enum(["shuffled", "sorted"]).default("shuffled"),
});

export type Rules = z.infer<typeof rulesSchema>;

/** The order of the draws here is part of the rules' version. */
export function deal({ maxTurns, deck }: Rules, seats: number, random: Random): Deal {
  const isShuffled = deck === "shuffled";
  return {
    players: times(seats, () => ({ bag: 0, species: [], cards: [] })),
    startingSeat: isShuffled ? random.between(1, seats) : 1,
    wateringHole: 0,
    deck: isShuffled ? random.shuffled(DECK) : DECK,
    maxTurns,
  };
}
