// What a run and the consumers of its queue leave for each other in Redis. Both run the same release, so none of it lasts.
import { z } from "zod";
import { engineOf, VERSION } from "../../base/version.js";
import type { Mode } from "../../players/player.js";
import type { SentConditions } from "../sent-conditions.js";

export const PREFIX = "cardroom";

/** Only the same code on the same engine is sure to play the same games. */
export const RELEASE = `Cardroom ${VERSION} on V8 ${engineOf(process.versions.v8)}`;

/** Each release has a queue of its own, so that no batch goes round among workers that refuse it. */
export const QUEUE_NAME = RELEASE.toLowerCase().replaceAll(" ", "-");

/** Of a player's bundle, or of a game's package. */
export const bundleKey = (hash: string): string => `${PREFIX}:bundle:${hash}`;

export const orderKey = (batchId: string): string => `${PREFIX}:order:${batchId}`;

/** All that BullMQ holds of a batch. It may keep that for ever, so the order, which shows the seed, has a key that expires. */
export interface Ticket {
  /** The id under which its run sends heartbeats. */
  run: string;
}

/** One batch to be played. */
export interface Order {
  conditions: SentConditions;
  players: { team: string; bundleHash: string; mode?: Mode | undefined }[];
  /** Each seat is a place in `players`, or null for an opponent that plays at random. */
  games: { seed: string; seats: (number | null)[]; deal?: unknown }[];
}

const seatFault = z.object({
  seat: z.int().positive(),
  afterRequests: z.int().nonnegative(),
  answer: z.unknown().optional(),
  fault: z.looseObject({
    kind: z.enum(["illegal-play", "wrong-report", "no-play", "exception", "limit", "protocol"]),
    message: z.string(),
  }),
});

const playedGame = z.object({
  outcome: z.object({
    moves: z.array(z.int().nonnegative()),
    points: z.array(z.number()),
    ranks: z.array(z.int()),
    faults: z.array(seatFault),
  }),
  cpuMs: z.array(z.number()),
});

/** A batch is handed back if nothing is wrong with it, but this worker cannot play it now. */
export const replySchema = z.union([
  z.object({ worker: z.string(), games: z.array(playedGame) }),
  z.object({ handedBack: z.string() }),
  z.object({
    mistake: z.object({
      message: z.string(),
      file: z.string().optional(),
      line: z.int().optional(),
      seed: z.string().optional(),
    }),
  }),
]);

export type Reply = z.infer<typeof replySchema>;
