import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pidusage from "pidusage";

// Wall time is counted in polls, so that a paused machine does not add to it.
const POLL_MS = 50;
const MAX_IDLE_MS = 30_000;
/** A process that cannot be measured is taken to have had this share of a core, since the machine may be busy. */
const ASSUMED_SHARE = 1 / 4;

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

interface Usage {
  cpuMs: number;
  residentMb: number;
}

/** A way to measure a process from outside. */
export interface UsageReader {
  /** How many polls a step must last before each reading. With 0, every poll has one. */
  pollsBetween: number;
  /** Undefined if the system does not tell. */
  read(pid: number): Promise<Usage | undefined>;
}

async function askSystem(pid: number): Promise<Usage | undefined> {
  const usage = await pidusage(pid, { maxage: 2000 }).catch(() => undefined);
  return usage && Number.isFinite(usage.ctime)
    ? { cpuMs: usage.ctime, residentMb: usage.memory / 2 ** 20 }
    : undefined;
}

/** On Linux a reading is a file's. Elsewhere it starts `ps` or PowerShell, which only a step that drags on is worth. */
export function usageReaderFor(platform: NodeJS.Platform): UsageReader {
  if (platform !== "linux") return { pollsBetween: 20, read: askSystem };
  return { pollsBetween: 0, read: existsSync("/proc/uptime") ? askSystem : () => Promise.resolve(undefined) };
}

/** What one step has used, from the readings that were made during it. */
class Step {
  cpuMs = 0;
  idleMs = 0;
  unreadPolls = 0;
  private lastCpuMs: number | undefined;

  constructor(readonly number: number) {}

  add(usage: Usage | undefined): void {
    const wallMs = this.unreadPolls * POLL_MS;
    const usedMs = usage ? usage.cpuMs - (this.lastCpuMs ?? usage.cpuMs) : wallMs * ASSUMED_SHARE;
    this.cpuMs += usedMs;
    this.idleMs = usedMs > 0 ? 0 : this.idleMs + wallMs;
    this.lastCpuMs = usage?.cpuMs;
    this.unreadPolls = 0;
  }
}

/** Watches a process from outside until it ends. CPU time counts, so that a busy machine harms nobody. */
export async function watch(
  pid: number,
  watched: Watched,
  reader = usageReaderFor(process.platform),
  nextPoll = (): Promise<void> => sleep(POLL_MS, undefined, { ref: false }),
): Promise<void> {
  let step: Step | undefined;
  const stepNumbered = (number: number): Step => (step?.number === number ? step : (step = new Step(number)));

  while (!watched.hasEnded()) {
    await nextPoll();
    const before = watched.current();
    if (!before) step = undefined;
    if (!before || ++stepNumbered(before.step).unreadPolls < reader.pollsBetween) continue;

    const usage = await reader.read(pid);
    const request = watched.current();
    if (!request) continue;
    const current = stepNumbered(request.step);
    current.add(usage);

    if ((usage?.residentMb ?? 0) > request.budget.residentMb) watched.overrun("memory");
    else if (current.cpuMs > request.budget.stepCpuMs || current.idleMs > MAX_IDLE_MS)
      watched.overrun("time");
  }
}
