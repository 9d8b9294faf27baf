import { gameTimeFailure, memoryFailure, moveTimeFailure, rejectionFailure } from "../failures.js";
import type { RuntimeReport } from "../runtime/messages.js";
import type { Call, Delivery, Failure, InstanceSetup, Limits, Routine } from "../types.js";

const RESCUE_MS = 100;
const INTERRUPTED = "Script execution timed out.";
/** How isolated-vm refuses a typed array that would pass the memory limit. */
const ALLOCATION_REFUSED = "RangeError: Array buffer allocation failed";

/** Where one player's contexts live. */
export interface PlayerHeap {
  readonly cpuMs: number;
  /** True also once the heap has been ended for passing its memory limit. */
  readonly isDisposed: boolean;
  /** A new context with the runtime in it. No code of the player has run yet. */
  openContext(routines: readonly Routine[]): PlayerContext;
  dispose(): void;
}

/** A timeout is wall time, and 0 is none. */
export interface PlayerContext {
  load(setup: InstanceSetup, timeoutMs: number): RuntimeReport;
  deliver(calls: readonly Call[], timeoutMs: number): RuntimeReport;
  release(): void;
}

/** What came back from the instance, or else what ended the call from outside. */
type Ending = RuntimeReport & { escaped?: { error: unknown } };

/**
 * One player in one game: a context, whose calls are charged against the limits.
 *
 * Nothing here stops a call that never returns. Some do not heed isolated-vm's timeout, and that timeout is
 * wall time, which would charge a busy machine to the player. The supervisor ends the process instead.
 */
export class Instance {
  private context: PlayerContext | undefined;
  private gameCpuMs = 0;
  /** The heap's CPU time after the last call. Reading it takes a lock, so that is done once for each. */
  private heapCpuMs = 0;

  constructor(
    private readonly heap: PlayerHeap,
    private readonly setup: InstanceSetup,
    private readonly limits: Limits,
    /** Called before each run of the player's code, so that the supervisor knows whom to blame. */
    private readonly onEnter: () => void,
    private readonly openContext = (): PlayerContext => heap.openContext(setup.routines),
  ) {}

  /**
   * Makes the calls in one crossing, after loading the module if they are the first.
   * `interruptAfterMs` stops the player after so much wall time, for the sake of its stack trace.
   */
  deliver(calls: readonly Call[], interruptAfterMs = 0): Delivery {
    const { context: open } = this;
    if (open) return this.run(() => open.deliver(calls, interruptAfterMs));

    const context = (this.context = this.openContext());
    this.heapCpuMs = this.heap.cpuMs;
    const loading = this.run(() => context.load(this.setup, interruptAfterMs));
    if (loading.failure) return { ...loading, failure: { ...loading.failure, during: "loading" } };
    const delivery = this.run(() => context.deliver(calls, interruptAfterMs));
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

  private run(enter: () => RuntimeReport): Delivery {
    this.onEnter();
    const ending = endingOf(enter);
    if (this.heap.isDisposed) {
      return { failure: memoryFailure(this.limits), console: ending.console ?? [], cpuMs: 0, moveMs: 0 };
    }
    const cpuMs = this.heap.cpuMs - this.heapCpuMs;
    this.heapCpuMs += cpuMs;
    this.gameCpuMs += cpuMs;
    const failure = this.failureOf(ending, cpuMs);
    if (!failure) return { answer: ending.answer, console: ending.console ?? [], cpuMs, moveMs: cpuMs };

    // What a player logged on its way into an endless loop is what its authors most want to see.
    const { console = [] } = wasInterrupted(ending)
      ? endingOf(() => this.context?.deliver([], RESCUE_MS) ?? {})
      : ending;
    // Promise jobs that a failed call left behind would run in the next one.
    this.heap.dispose();
    return { failure, console, cpuMs, moveMs: cpuMs };
  }

  private failureOf(ending: Ending, cpuMs: number): Failure | undefined {
    const { limits } = this;
    const { thrown, during, escaped } = ending;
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

function endingOf(enter: () => RuntimeReport): Ending {
  try {
    return enter();
  } catch (error) {
    // What the runtime cannot catch: an interruption, the memory limit, or an unhandled rejection.
    return { escaped: { error } };
  }
}

function wasInterrupted({ escaped }: Ending): boolean {
  return escaped?.error instanceof Error && escaped.error.message === INTERRUPTED;
}
