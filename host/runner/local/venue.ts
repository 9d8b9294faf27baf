import type { Logger } from "pino";
import { collect, inParallel } from "../../base/in-parallel.js";
import type { Conditions, Fixture, PlayedGame } from "../types.js";
import { Worker } from "./worker.js";

/** Where batches of games are played: on this machine, or on those that serve a queue. */
export interface Venue {
  /** Yields in the batches' order. Leaving early, or aborting, ends the work that is under way. */
  play<Batch extends { fixtures: readonly Fixture[] }>(
    conditions: Conditions,
    batches: Iterable<Batch>,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<{ batch: Batch; played: PlayedGame[] }>;
}

export function localVenue(workers: number, log: Logger): Venue {
  return {
    play: (conditions, batches, signal) =>
      inParallel(
        batches,
        { width: workers, makeTool: () => new Worker(log), signal },
        async (batch, worker) => ({
          batch,
          played: await collect(worker.play(conditions, batch.fixtures)),
        }),
      ),
  };
}
