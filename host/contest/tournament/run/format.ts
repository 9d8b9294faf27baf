// The run folder's format, which docs/run-folder.md describes. Every later release must still read it:
// add optional fields freely, and for anything else raise FORMAT and keep this reader.
import { z } from "zod";
import type { Diagnostic } from "../../../../validator/types.js";
import type { Fault, Outcome } from "../../../engine/types.js";

export const FORMAT = 3;
/** A run of an earlier format starts again after any disqualification. */
export const FORMAT_WITH_SUBSTITUTES = 2;

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const count = z.int().positive();
const fault = z.looseObject({ kind: z.string(), message: z.string() }) as unknown as z.ZodType<Fault>;
const diagnostic = z.looseObject({
  code: z.string(),
  message: z.string(),
}) as unknown as z.ZodType<Diagnostic>;

const storedOutcome = z.object({
  points: z.array(z.number()),
  ranks: z.array(count),
  /** The move codes as unsigned LEB128, in base64. */
  moves: z.string(),
  faults: z
    .array(z.object({ seat: count, afterRequests: z.int(), answer: z.unknown().optional(), fault }))
    .optional(),
});

export const storedPlayer = z.object({
  team: z.string(),
  bundleHash: hash,
  sourceHash: hash,
  /** How its games were kept apart. */
  mode: z.enum(["fresh", "warm"]),
});

const storedExclusion = z.object({
  team: z.string(),
  stage: z.enum(["validation", "qualification"]),
  reason: z.string(),
  diagnostics: z.array(diagnostic).optional(),
  bundleHash: hash.optional(),
  sourceHash: hash.optional(),
  failedTrial: storedOutcome
    .extend({ seed: z.string(), deal: z.unknown(), teams: z.array(z.string()) })
    .optional(),
});

const storedConfinement = z.object({
  platform: z.string(),
  isolatedVm: z.string().nullable(),
  bubblewrap: z.boolean(),
  /** Workers played the games, each confined in its own way. */
  queue: z.boolean(),
});

export const manifestSchema = z.object({
  format: z.literal([1, 2, FORMAT]),
  createdAt: z.string(),
  versions: z.object({ cardroom: z.string(), node: z.string(), v8: z.string(), rules: count }),
  /** Each way in which it was played, since a run may be resumed elsewhere. No result depends on it. */
  confinement: z.array(storedConfinement).optional(),
  game: z.string(),
  /** Of the package in the folder. Before format 3 there was none, and the game is the built-in one. */
  gameHash: hash.optional(),
  seed: z.string(),
  /** Once a run has stopped early, those that it played. */
  deals: count,
  /** What was asked for, if the run was to stop by precision or time. */
  goal: z
    .object({ maxDeals: count, precision: z.number().optional(), seconds: z.number().optional() })
    .optional(),
  stoppedBy: z.enum(["precision", "time"]).optional(),
  largestBlock: count,
  skipQualification: z.boolean(),
  /** With the defaults filled in, so that a later change of a default changes no run. */
  settings: z.looseObject({}),
  /** Sorted by name. The journal refers to them by their place here. */
  players: z.array(storedPlayer),
  excluded: z.array(storedExclusion),
});

export const cpuUseSchema = z.array(z.object({ team: z.string(), msPerGame: z.number() }));

export type CpuUse = z.infer<typeof cpuUseSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type StoredConfinement = z.infer<typeof storedConfinement>;
export type StoredPlayer = z.infer<typeof storedPlayer>;
export type StoredExclusion = z.infer<typeof storedExclusion>;
export type StoredOutcome = z.infer<typeof storedOutcome>;

export const storedGame = storedOutcome.extend({
  /** By seat, each player's place in the manifest. */
  players: z.array(z.int().nonnegative()),
  /** The seats whose results and faults count for nothing. */
  substitutes: z.array(count).optional(),
});

const batchEntry = z.object({
  type: z.literal("batch"),
  firstDeal: count,
  rotation: z.int(),
  games: z.array(storedGame),
});

const disqualificationEntry = z.object({
  type: z.literal("disqualification"),
  player: z.int().nonnegative(),
  /** Its games with a fault, the last being the one too many. */
  games: z.array(storedGame.extend({ deal: count })).min(1),
  /** If it came late: substitutes have its seats up to this deal, and later ones are scheduled without it. */
  lastDeal: count.optional(),
});

/** Lines carry a checksum, and there are millions of games in them, so only `verify` parses them by this. */
export const journalEntrySchema = z.discriminatedUnion("type", [batchEntry, disqualificationEntry]);

export type StoredGame = z.infer<typeof storedGame>;
export type BatchEntry = z.infer<typeof batchEntry>;
export type DisqualificationEntry = z.infer<typeof disqualificationEntry>;
export type JournalEntry = BatchEntry | DisqualificationEntry;

export function storePlayer({ team, bundleHash, sourceHash, mode }: StoredPlayer): StoredPlayer {
  return { team, bundleHash, sourceHash, mode };
}

export function storeOutcome({ points, ranks, moves, faults }: Outcome): StoredOutcome {
  const bytes: number[] = [];
  for (let rest of moves) {
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) bytes.push(0x80 | (rest % 0x80));
    bytes.push(rest);
  }
  return {
    points,
    ranks,
    moves: Buffer.from(bytes).toString("base64"),
    ...(faults.length > 0 && { faults }),
  };
}

export function restoreOutcome({ points, ranks, moves, faults = [] }: StoredOutcome): Outcome {
  const codes: number[] = [];
  let [code, weight] = [0, 1];
  for (const byte of Buffer.from(moves, "base64")) {
    code += (byte % 0x80) * weight;
    weight *= 0x80;
    if (byte >= 0x80) continue;
    codes.push(code);
    [code, weight] = [0, 1];
  }
  return { points, ranks, moves: codes, faults };
}
