// What a coordinator and its workers leave for each other in Redis. Both run the same release, so none of it lasts.
import { z } from "zod";
import { engineOf, VERSION } from "../../base/version.js";
import type { Conditions, Mode } from "../types.js";

export const PREFIX = "cardroom";

/** Only the same code on the same engine is sure to play the same games. */
export const RELEASE = `Cardroom ${VERSION} on V8 ${engineOf(process.versions.v8)}`;

/** Each release has a queue of its own, so that no batch goes round among workers that refuse it. */
export const QUEUE_NAME = RELEASE.toLowerCase().replaceAll(" ", "-");

export const bundleKey = (hash: string): string => `${PREFIX}:bundle:${hash}`;

export const orderKey = (jobId: string): string => `${PREFIX}:order:${jobId}`;

/** All that a job holds. BullMQ may keep a job for ever, so the order, which shows the seed, has a key that expires. */
export interface Ticket {
  /** Its coordinator's id on the noticeboard. */
  run: string;
}

/** One batch to be played. */
export interface Order {
  conditions: Conditions;
  players: { team: string; bundleHash: string; mode?: Mode | undefined }[];
  /** Each seat is a place in `players`, or null for an opponent that plays at random. */
  games: { seed: string; seats: (number | null)[] }[];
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
]);

export type Reply = z.infer<typeof replySchema>;
