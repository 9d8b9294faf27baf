import { setTimeout as sleep } from "node:timers/promises";
import pidusage from "pidusage";

const POLL_MS = 50;
/** Half a minute, counted in polls so that a paused machine does not add to it. */
const MAX_IDLE_POLLS = 600;

export interface Budget {
  /** CPU time of the whole process, for one marked step. */
  stepCpuMs: number;
  residentMb: number;
}

export interface Watched {
  /** The request under way, if any. */
  current(): { budget: Budget; step: number } | undefined;
  hasEnded(): boolean;
  overrun(cause: "time" | "memory"): void;
}

/** Watches a process from outside until it ends. CPU time counts, so that a busy machine harms nobody. */
export async function watch(pid: number, watched: Watched): Promise<void> {
  let step = { number: -1, startCpuMs: 0 };
  let last = { cpuMs: 0, idlePolls: 0 };

  while (!watched.hasEnded()) {
    await sleep(POLL_MS, undefined, { ref: false });
    if (!watched.current()) continue;
    // Where the process cannot be measured, it counts as idle, and the last check below still ends it.
    const usage = await pidusage(pid, { maxage: 2000 }).catch(() => undefined);
    const request = watched.current();
    if (!request) continue;

    const cpuMs = usage?.ctime ?? last.cpuMs;
    const isNewStep = request.step !== step.number;
    if (isNewStep) step = { number: request.step, startCpuMs: cpuMs };
    last = { cpuMs, idlePolls: isNewStep || cpuMs > last.cpuMs ? 0 : last.idlePolls + 1 };

    if ((usage?.memory ?? 0) > request.budget.residentMb * 2 ** 20) watched.overrun("memory");
    else if (cpuMs - step.startCpuMs > request.budget.stepCpuMs) watched.overrun("time");
    else if (last.idlePolls > MAX_IDLE_POLLS) watched.overrun("time");
  }
}
