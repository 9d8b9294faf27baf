import { once } from "node:events";
import { plural } from "../base/show.js";
import { RELEASE } from "../runner/redis/messages.js";
import { QueueWorker } from "../runner/redis/queue-worker.js";
import { addressOf, requireReachable } from "../runner/redis/redis.js";
import type { Job } from "./job.js";
import { runPlay } from "./play.js";

/** Plays batches from a queue until `stop` aborts. */
export async function serveQueue(
  job: Job,
  url: string,
  stop: AbortSignal,
): Promise<{ worker: string; games: number }> {
  await requireReachable(url);
  // A machine whose sandbox does not work must not take batches, only to fail them.
  await runPlay(job, ["house:random", "house:random"], {});
  const worker = new QueueWorker(url, job.workers, job);
  job.notice(
    `Worker ${worker.id} (${RELEASE}) serves the queue at ${addressOf(url)}, with ${plural(job.workers, "core")}.`,
  );
  if (!stop.aborted) await once(stop, "abort");
  await worker.close();
  return { worker: worker.id, games: worker.games };
}
