import { z } from "zod";
import { whole } from "../../base/schemas.js";

const MAX_PLAYERS = 10;

const bulls = whole(1, 99);

const shape = z.strictObject({
  cards: whole(3, 500).default(104),
  bulls: z
    .tuple([bulls, bulls], "must be the fewest and the most bulls on a card, such as [2, 7]")
    .refine(([fewest, most]) => fewest <= most, "must have the smaller number first")
    .default([2, 7]),
  handSize: whole(1, 50).default(10),
  stacks: whole(1, 10).default(4),
  stackHeight: whole(1, 10).default(5),
  bullLimit: whole(1, 10_000).default(66),
  // Two players take at least 8 bulls a round between them, so the standard game is over by round 17.
  rounds: whole(1, 100).default(20),
});

export type Rules = z.infer<typeof shape>;

export const STANDARD_RULES: Rules = shape.parse({});

export const rulesSchema = shape.superRefine((rules, context) => {
  const needed = rules.stacks + 2 * rules.handSize;
  const message = `must be at least ${needed}, to start the stacks and deal two hands`;
  if (rules.cards < needed) context.addIssue({ code: "custom", path: ["cards"], message });
});

export function seatRange({ cards, stacks, handSize }: Rules): { min: number; max: number } {
  return { min: 2, max: Math.min(MAX_PLAYERS, Math.floor((cards - stacks) / handSize)) };
}
