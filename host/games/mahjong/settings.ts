import { z } from "zod";
import { times } from "../../base/lists.js";
import type { Random } from "cardroom/game";
import { whole } from "../../base/schemas.js";
import type { Constants, Deal } from "./types.js";

export const rulesSchema = z.strictObject({
  limit: whole(100, 999_999).default(1000),
  hands: whole(1, 64).default(64),
});

export type Rules = z.infer<typeof rulesSchema>;

export const STANDARD_RULES: Rules = rulesSchema.parse({});

/** 128 bits, so that no player can search for the seed that dealt its tiles. */
const SEED_WORDS = 4;

export function deal({ limit, hands }: Rules, _seats: number, random: Random): Deal {
  const seed = times(SEED_WORDS, () => random.word().toString(16).padStart(8, "0")).join("");
  return { limit, seed, walls: times(hands, (index) => index + 1) };
}

export const constantsOf = ({ limit, hands }: Rules): Constants => ({ ScoreLimit: limit, MaxHands: hands });
