// A regrade's files, which docs/run-folder.md describes. They have a format of their own, since any run can get one.
import { z } from "zod";
import { storedGame, storedPlayer } from "../tournament/run/format.js";

export const REGRADE_FORMAT = 1;

export const regradeSchema = z.object({
  format: z.literal(REGRADE_FORMAT),
  createdAt: z.string(),
  versions: z.object({ cardroom: z.string(), node: z.string(), v8: z.string() }),
  player: storedPlayer,
  seed: z.string(),
  /** Present once it is played to its end. */
  result: z
    .object({ score: z.number(), low: z.number(), high: z.number(), games: z.int(), faults: z.int() })
    .optional(),
  /** Present while `grades` is to use it. */
  counted: z.object({ reason: z.string().optional() }).optional(),
  undone: z.object({ at: z.string(), reason: z.string().optional() }).optional(),
});

/** The games are by the seat that the candidate took. Its place is the one after the manifest's last player. */
export const dealEntrySchema = z.object({ deal: z.int().positive(), games: z.array(storedGame) });

export type RegradeManifest = z.infer<typeof regradeSchema>;
export type DealEntry = z.infer<typeof dealEntrySchema>;
