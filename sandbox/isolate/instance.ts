import { backstopMs } from "../clocks.js";
import { cpuFailure, memoryFailure, rejectionFailure, STACK_FAILURE, timeFailure } from "../failures.js";
import type { RuntimeReport } from "../runtime/messages.js";
import type { Call, Delivery, Failure, InstanceSetup, Limits, Routine, Sample } from "../types.js";
import type { Gauge } from "./gauge.js";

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
  /** This and `readMeter` are for the counted clock. */
  readonly gauge: Gauge;
  /** A promise that nothing catches, as when the meter stops it, makes isolated-vm drop the report. */
  readMeter(wasReportLost: boolean): RuntimeReport;
  release(): void;
}

/** What came back from the instance, or else what ended the call from outside. */
type Ending = RuntimeReport & { escaped?: { error: unknown } };

/**
 * One player in one game: a context, whose calls are charged against the limits.
 *
 * Only the counted clock stops a call from inside. Others may never return: some do not heed isolated-vm's timeout, and that timeout is
 * wall time, which would charge a busy machine to the player. The supervisor ends the process instead.
 */
export class Instance {
  private context: PlayerContext | undefined;
  private gameCpuMs = 0;
  private gameUsedMs = 0;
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
    if (open) return this.run(open, () => open.deliver(calls, interruptAfterMs));

    const context = (this.context = this.openContext());
    this.heapCpuMs = this.heap.cpuMs;
    const loading = this.run(context, () => context.load(this.setup, interruptAfterMs));
    if (loading.failure) return { ...loading, failure: { ...loading.failure, during: "loading" } };
    const delivery = this.run(context, () => context.deliver(calls, interruptAfterMs));
    return {
      ...delivery,
      console: [...loading.console, ...delivery.console],
      samples: joined(loading.samples, delivery.samples),
      cpuMs: loading.cpuMs + delivery.cpuMs,
      usedMs: loading.usedMs + delivery.usedMs,
      moveMs: Math.max(loading.moveMs, delivery.moveMs),
    };
  }

  close(): void {
    if (!this.heap.isDisposed) this.context?.release();
  }

  private run(context: PlayerContext, enter: () => RuntimeReport): Delivery {
    this.onEnter();
    const isCounted = this.limits.clock === "counted";
    let ending = endingOf(enter);
    if (isCounted && context.gauge.hasNews)
      ending = withNews(
        ending,
        endingOf(() => context.readMeter(ending.escaped !== undefined)),
      );
    if (ending.escaped && this.heap.isDisposed)
      return failedDelivery(memoryFailure(this.limits), ending.console);

    const cpuMs = this.heap.cpuMs - this.heapCpuMs;
    const usedMs = isCounted ? context.gauge.usedMs - this.gameUsedMs : cpuMs;
    this.heapCpuMs += cpuMs;
    this.gameCpuMs += cpuMs;
    this.gameUsedMs += usedMs;
    const failure = this.failureOf(ending, cpuMs);
    const { answer, answerStack, samples } = ending;
    if (!failure)
      return { answer, answerStack, samples, console: ending.console ?? [], cpuMs, usedMs, moveMs: usedMs };

    // What a player logged on its way into an endless loop is what its authors most want to see.
    const { console = [] } = wasInterrupted(ending) ? endingOf(() => context.deliver([], RESCUE_MS)) : ending;
    // Promise jobs that a failed call left behind would run in the next one.
    this.heap.dispose();
    return { failure, samples, console, cpuMs, usedMs, moveMs: usedMs };
  }

  private failureOf(ending: Ending, cpuMs: number): Failure | undefined {
    const { limits } = this;
    const { thrown, during, escaped, stop } = ending;
    const rejection = escaped && rejectionFailure(escaped.error);
    const where = { during, stack: stop?.stack ?? thrown?.stack ?? rejection?.stack };
    if (stop)
      return { ...(stop.cause === "stack" ? STACK_FAILURE : timeFailure(stop.cause, limits)), ...where };
    if (thrown?.message === ALLOCATION_REFUSED) return { ...memoryFailure(limits), ...where };
    if (cpuMs > this.cpuMsFor(limits.moveMs) || wasInterrupted(ending))
      return { ...cpuFailure(limits), ...where };
    if (thrown) return { kind: "exception", message: `threw ${thrown.message}`, ...where };
    if (rejection) return rejection;
    if (limits.gameMs === null || this.gameCpuMs <= this.cpuMsFor(limits.gameMs)) return undefined;
    return limits.clock === "cpu" ? timeFailure("game", limits) : cpuFailure(limits);
  }

  private cpuMsFor(limitMs: number): number {
    return this.limits.clock === "cpu" ? limitMs : backstopMs(limitMs);
  }
}

/** For a failure that left nothing to measure. */
export function failedDelivery(failure: Failure, console: string[] = []): Delivery {
  return { failure, console, cpuMs: 0, usedMs: 0, moveMs: 0 };
}

function withNews(ending: Ending, { stop, samples, console = [], escaped = ending.escaped }: Ending): Ending {
  const lines = [...(ending.console ?? []), ...console];
  return { ...ending, stop, escaped, samples: joined(ending.samples, samples), console: lines };
}

const joined = (earlier?: Sample[], later?: Sample[]): Sample[] | undefined =>
  earlier?.concat(later ?? []) ?? later;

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
