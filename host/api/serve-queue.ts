import { once } from "node:events";
import { plural } from "../base/show.js";
import { warnOfWeakConfinement } from "../runner/confinement.js";
import { RELEASE } from "../runner/redis/messages.js";
import { QueueConsumer } from "../runner/redis/queue-consumer.js";
import { addressOf, requireUsable } from "../runner/redis/connection.js";
import type { Job } from "../contest/job.js";
import { runPlay } from "./play.js";

/** Plays batches from a queue until `stop` aborts. */
export async function serveQueue(
  job: Job,
  url: string,
  stop: AbortSignal,
): Promise<{ worker: string; games: number }> {
  await requireUsable(url);
  // A machine whose sandbox does not work must not take batches, only to fail them.
  await runPlay(job, ["house:random", "house:random"], {});
  warnOfWeakConfinement(job);
  const consumer = new QueueConsumer(url, job.pool, job);
  job.notice(
    `Worker ${consumer.id} (${RELEASE}) serves the queue at ${addressOf(url)}, with ${plural(job.pool.cores, "core")}.`,
  );
  if (!stop.aborted) await once(stop, "abort");
  await consumer.close();
  return { worker: consumer.id, games: consumer.games };
}
