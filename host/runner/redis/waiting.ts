import { setTimeout as sleep } from "node:timers/promises";

/** While Redis is away its commands never end, so whatever must be able to stop waits through this. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason as Error);
    signal.addEventListener("abort", onAbort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
    if (signal.aborted) onAbort();
  });
}

/** For tidying up, which must not keep a command from ending. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await unlessAborted(work, AbortSignal.timeout(2000)).catch(() => undefined);
}

/** Calls `work` again and again, one at a time, until `signal` aborts. */
export async function repeatUntilAborted(
  work: () => Promise<void>,
  { everyMs, signal, onError }: { everyMs: number; signal: AbortSignal; onError: (error: unknown) => void },
): Promise<void> {
  while (!signal.aborted) {
    await unlessAborted(work(), signal).catch((error: unknown) => signal.aborted || onError(error));
    await sleep(everyMs, undefined, { signal }).catch(() => undefined);
  }
}
