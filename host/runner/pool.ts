import { availableParallelism, totalmem } from "node:os";
import { type Logger, pino } from "pino";
import { residentMb } from "../../sandbox/process/resident.js";
import { Validator } from "../../validator/validator.js";
import { sum } from "../base/lists.js";
import { cacheMbFor } from "./local/budgets.js";
import { SandboxedWorker } from "./local/sandboxed-worker.js";
import { type Claimant, type Priority, Scheduler } from "./scheduler.js";
import { Share } from "./share.js";
import type { TurnTimer } from "./turn-timer.js";
import type { Worker } from "./types.js";

const MEGABYTE = 2 ** 20;

export type PooledValidator = Pick<Validator, "validate" | "residentMb" | "close">;

export interface PoolOptions {
  /** Default: all. */
  cores?: number | undefined;
  /** For this process and all its children. Default: the container's, or else the machine's. */
  memoryMb?: number | undefined;
  log?: Logger | undefined;
  /** For work that is to stay in this process. */
  makeWorker?: () => Worker;
  makeValidator?: () => PooledValidator;
}

/** Owns every child process, and keeps them all within one budget of cores and memory. */
export class Pool {
  readonly cores: number;
  readonly memoryMb: number;
  readonly log: Logger;
  readonly scheduler: Scheduler;
  readonly makeWorker: () => Worker;
  readonly makeValidator: () => PooledValidator;
  private readonly shares = new Set<Share>();

  constructor(options: PoolOptions = {}) {
    this.cores = options.cores ?? availableParallelism();
    // Node gives 0 or a huge number where there is no container.
    this.memoryMb =
      options.memoryMb ?? Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE;
    this.log = options.log ?? pino({ level: "silent" });
    this.scheduler = new Scheduler(this.cores, (mb, claimant) => this.makeRoom(mb, claimant));
    this.makeWorker =
      options.makeWorker ?? (() => new SandboxedWorker({ log: this.log, cacheMb: cacheMbFor(this) }));
    this.makeValidator = options.makeValidator ?? (() => new Validator());
  }

  /** The caller closes it, and so does `signal`. */
  openShare(priority: Priority, signal?: AbortSignal, timer?: TurnTimer): Share {
    const share = new Share(this, priority, timer);
    const close = (): void => void share.close(signal?.reason);
    signal?.addEventListener("abort", close, { signal: share.signal });
    share.signal.addEventListener("abort", () => this.shares.delete(share));
    this.shares.add(share);
    if (signal?.aborted) close();
    return share;
  }

  /** Its processes have ended by the time that this settles. */
  async withShare<Result>(
    {
      priority,
      signal,
      timer,
    }: { priority: Priority; signal?: AbortSignal | undefined; timer?: TurnTimer | undefined },
    work: (share: Share) => Promise<Result>,
  ): Promise<Result> {
    const share = this.openShare(priority, signal, timer);
    try {
      return await work(share);
    } finally {
      await share.close();
    }
  }

  /** Ends the idle processes of other shares, the oldest share's first, until `mb` are free. */
  private makeRoom(mb: number, claimant: Claimant): boolean {
    const shares = [...this.shares];
    const forChildrenMb = this.memoryMb - residentMb() - mb;
    if (forChildrenMb < 0) return false;
    while (sum(shares.map((share) => share.residentMb)) > forChildrenMb)
      if (!shares.some((share) => share !== claimant && share.endIdleProcess())) return false;
    return true;
  }
}
