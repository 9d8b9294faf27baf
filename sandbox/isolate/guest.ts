import { parseWithExotics } from "../exotic.js";
import { gameTimeFailure, memoryFailure, moveTimeFailure, rejectionFailure } from "../failures.js";
import type { GuestReport } from "../guest/report.js";
import type { Call, Delivery, Failure, GuestSetup, Limits } from "../types.js";

const RESCUE_MS = 100;
const INTERRUPTED = "Script execution timed out.";
/** How isolated-vm refuses a typed array that would pass the memory limit. */
const ALLOCATION_REFUSED = "RangeError: Array buffer allocation failed";

/** Where one player's contexts live. */
export interface GuestHeap {
  readonly cpuMs: number;
  /** True also once the heap has been ended for passing its memory limit. */
  readonly isDisposed: boolean;
  /** A new context with the guest runtime in it. No code of the player has run yet. */
  openContext(): GuestContext;
  dispose(): void;
}

/** Both calls take JSON text and return a `GuestReport` as such. A timeout is wall time, and 0 is none. */
export interface GuestContext {
  load(setup: string, timeoutMs: number): unknown;
  deliver(calls: string, timeoutMs: number): unknown;
  release(): void;
}

/** What came back from the guest, or else what ended the call from outside. */
type Ending = GuestReport & { escaped?: { error: unknown } };

/**
 * One player in one game: a fresh context, whose calls are charged against the limits.
 *
 * Nothing here stops a call that never returns. Some do not heed isolated-vm's timeout, and that timeout is
 * wall time, which would charge a busy machine to the player. The supervisor ends the process instead.
 */
export class Guest {
  private context: GuestContext | undefined;
  private gameCpuMs = 0;

  constructor(
    private readonly heap: GuestHeap,
    private readonly setup: GuestSetup,
    private readonly limits: Limits,
    /** Called before each run of the player's code, so that the supervisor knows whom to blame. */
    private readonly onEnter: () => void,
  ) {}

  /**
   * Makes the calls in one crossing, after loading the module if they are the first.
   * `interruptAfterMs` stops the player after so much wall time, for the sake of its stack trace.
   */
  deliver(calls: readonly Call[], interruptAfterMs = 0): Delivery {
    const isFirst = !this.context;
    const context = (this.context ??= this.heap.openContext());
    const loading = isFirst
      ? this.run(() => context.load(JSON.stringify(this.setup), interruptAfterMs))
      : undefined;
    if (loading?.failure) return { ...loading, failure: { ...loading.failure, during: "loading" } };
    const delivery = this.run(() => context.deliver(JSON.stringify(calls), interruptAfterMs));
    if (!loading) return delivery;
    return {
      ...delivery,
      console: [...loading.console, ...delivery.console],
      cpuMs: loading.cpuMs + delivery.cpuMs,
      moveMs: Math.max(loading.moveMs, delivery.moveMs),
    };
  }

  close(): void {
    if (!this.heap.isDisposed) this.context?.release();
  }

  private run(enter: () => unknown): Delivery {
    this.onEnter();
    const before = this.heap.cpuMs;
    const ending = endingOf(enter);
    const cpuMs = this.heap.isDisposed ? 0 : this.heap.cpuMs - before;
    this.gameCpuMs += cpuMs;
    const failure = this.failureOf(ending, cpuMs);
    if (!failure) return { answer: ending.answer, console: ending.console, cpuMs, moveMs: cpuMs };

    // What a player logged on its way into an endless loop is what its authors most want to see.
    const { console } = wasInterrupted(ending)
      ? endingOf(() => this.context?.deliver("[]", RESCUE_MS))
      : ending;
    // Promise jobs that a failed call left behind would run in the next one.
    this.heap.dispose();
    return { failure, console, cpuMs, moveMs: cpuMs };
  }

  private failureOf(ending: Ending, cpuMs: number): Failure | undefined {
    const { limits } = this;
    const { thrown, during, escaped } = ending;
    if (this.heap.isDisposed) return memoryFailure(limits);
    const rejection = escaped && rejectionFailure(escaped.error);
    const where = { during, stack: thrown?.stack ?? rejection?.stack };
    if (thrown?.message === ALLOCATION_REFUSED) return { ...memoryFailure(limits), ...where };
    if (cpuMs > limits.moveMs || wasInterrupted(ending)) return { ...moveTimeFailure(limits), ...where };
    if (thrown) return { kind: "exception", message: `threw ${thrown.message}`, ...where };
    if (rejection) return rejection;
    if (limits.gameMs !== null && this.gameCpuMs > limits.gameMs) return gameTimeFailure(limits.gameMs);
    return undefined;
  }
}

function endingOf(enter: () => unknown): Ending {
  try {
    return parseWithExotics(enter() as string) as GuestReport;
  } catch (error) {
    // What the runtime cannot catch: an interruption, the memory limit, or an unhandled rejection.
    return { escaped: { error }, console: [] };
  }
}

function wasInterrupted({ escaped }: Ending): boolean {
  return escaped?.error instanceof Error && escaped.error.message === INTERRUPTED;
}
