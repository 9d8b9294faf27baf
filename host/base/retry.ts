import { setTimeout as sleep } from "node:timers/promises";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;

/** Tries `work` until it succeeds or `signal` aborts, with ever longer pauses. It never rejects. */
export async function retryUntilDone(
  work: () => Promise<void>,
  signal: AbortSignal,
  onFailure: (error: unknown) => void,
): Promise<void> {
  const isStopped = (): boolean => signal.aborted;
  for (let pauseMs = FIRST_PAUSE_MS; !isStopped(); pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isStopped()) onFailure(error);
    }
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}
