// The queue's libraries are loaded only when there is a queue.
import type { Pool } from "./pool.js";
import type { Reporter } from "./reporter.js";
import type { Runner } from "./types.js";

/** For a tournament's games. `queue` is the URL of a Redis server. The caller closes it, and so does `signal`. */
export async function openRunner(
  { pool, queue }: { pool: Pool; queue: string | undefined },
  reporter: Reporter,
  signal: AbortSignal | undefined,
): Promise<Runner> {
  if (queue === undefined) return pool.openShare("tournament", signal);
  const { RedisRunner } = await import("./redis/redis-runner.js");
  return new RedisRunner(queue, reporter, signal);
}

export async function requireQueue(queue: string | undefined): Promise<void> {
  if (queue === undefined) return;
  const { requireUsable } = await import("./redis/connection.js");
  await requireUsable(queue);
}
