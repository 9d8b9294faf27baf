import { localVenue, type Venue } from "../runner/local/venue.js";
import type { Job } from "./job.js";

// The queue's libraries are loaded only when there is a queue.

export async function venueFor(job: Job, queue: string | undefined): Promise<Venue> {
  if (queue === undefined) return localVenue(job.workers, job.log);
  const { queueVenue } = await import("../runner/redis/queue-venue.js");
  return queueVenue(queue, job);
}

export async function requireQueue(queue: string | undefined): Promise<void> {
  if (queue === undefined) return;
  const { requireReachable } = await import("../runner/redis/redis.js");
  await requireReachable(queue);
}
