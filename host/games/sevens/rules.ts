import { z } from "zod";
import { sum } from "../../base/lists.js";
import { whole } from "../../base/schemas.js";
import { MAX_PLAYERS, MAX_REWARD, MAX_TOTAL, MAX_VALUE } from "./limits.js";
import type { Rewards, Values } from "./types.js";

export const VARIATIONS = ["cards-to-hands", "cards-to-table", "values", "rewards"] as const;

export const STANDARD_SYMBOLS: Record<string, Values> = {
  A: [1, 11],
  ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((value) => [value, [value, value]])),
  T: [10, 10],
  J: [10, -10],
  Q: [10, -10],
  K: [10, -10],
};

const ONE_CHARACTER = "must be one printable character";
const character = z.string(ONE_CHARACTER).regex(/^[^\p{C}\p{Zl}\p{Zp}]$/u, ONE_CHARACTER);

const value = whole(-MAX_VALUE, MAX_VALUE);
const reward = whole(-MAX_REWARD, MAX_REWARD);
const values: z.ZodType<Values> = z.tuple([value, value], "must be two values, such as [1, 11]");
const rewards: z.ZodType<Rewards> = z.tuple([reward, reward, reward], "must be three rewards");
const drawn = z.literal("random");

const shape = z.strictObject({
  symbols: z
    .union([z.record(character, values), drawn], 'must be "random", or give each symbol its two values')
    .default(STANDARD_SYMBOLS),
  suits: z.record(character, character).default({ C: "B", D: "R", H: "R", S: "B" }),
  rewards: z
    .union([rewards, drawn], 'must be "random", or three rewards such as [10, -5, 25]')
    .default([10, -5, 25]),
  tableCards: whole(1, 1000).default(1),
  handSize: whole(1, 1000).nullable().default(null),
  informSelf: z.boolean().default(false),
  order: z.enum(["values-first", "cards-first", "mixed"]).default("values-first"),
  duringPlay: z.array(z.enum(VARIATIONS)).default([]),
  GameSpecialNum: whole(2, 9).default(7),
  GameNumRepBase: whole(3, 16).default(10),
  MaxNumPlayers: whole(2, MAX_PLAYERS).default(19),
  MaxNumSymbols: whole(1, 100).default(16),
  MaxNumSuits: whole(1, 100).default(6),
  MaxNumColors: whole(1, 100).default(4),
});

export type Rules = z.infer<typeof shape>;

export const rulesSchema = shape.superRefine((rules, context) => {
  for (const [key, message] of contradictions(rules))
    context.addIssue({ code: "custom", path: [key], message });
});

export const STANDARD_RULES: Rules = shape.parse({});

export const symbolsOf = ({ symbols }: Rules): Record<string, Values> =>
  symbols === "random" ? STANDARD_SYMBOLS : symbols;

export function deckSize(rules: Rules): number {
  return Object.keys(symbolsOf(rules)).length * Object.keys(rules.suits).length;
}

export function seatRange(rules: Rules): { min: number; max: number } {
  const withCards = Math.floor((deckSize(rules) - rules.tableCards) / (rules.handSize ?? 1));
  return { min: 2, max: Math.min(rules.MaxNumPlayers, withCards) };
}

function* contradictions(rules: Rules): Generator<[keyof Rules, string]> {
  const symbols = Object.values(symbolsOf(rules));
  const colours = Object.values(rules.suits);
  if (rules.GameSpecialNum >= rules.GameNumRepBase) {
    yield ["GameSpecialNum", `must be below GameNumRepBase, which is ${rules.GameNumRepBase}`];
  }
  if (symbols.length > rules.MaxNumSymbols) {
    yield ["symbols", `has ${symbols.length} symbols, but MaxNumSymbols is ${rules.MaxNumSymbols}`];
  }
  if (colours.length > rules.MaxNumSuits) {
    yield ["suits", `has ${colours.length} suits, but MaxNumSuits is ${rules.MaxNumSuits}`];
  }
  if (new Set(colours).size > rules.MaxNumColors) {
    yield ["suits", `has ${new Set(colours).size} colours, but MaxNumColors is ${rules.MaxNumColors}`];
  }
  if (seatRange(rules).max < 2) {
    const key = rules.handSize === null ? "tableCards" : "handSize";
    yield [key, `leaves too few of the deck's ${deckSize(rules)} cards for two players`];
  }
  const mayBeAnyValue = rules.symbols === "random" || rules.duringPlay.includes("values");
  const extremes = symbols.map((pair) => (mayBeAnyValue ? MAX_VALUE : Math.max(...pair.map(Math.abs))));
  if (sum(extremes) * colours.length > MAX_TOTAL) {
    yield ["symbols", `lets the table total pass ${MAX_TOTAL}: use fewer cards or smaller values`];
  }
}
