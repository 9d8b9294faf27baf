import { parseWithExotics } from "../exotic.js";
import { gameTimeFailure, memoryFailure, moveTimeFailure } from "../failures.js";
import type { GuestReport } from "../guest/report.js";
import type { Call, Delivery, Failure, GuestSetup, Limits } from "../types.js";
import type { Context, Reference } from "./isolated-vm.js";
import type { PlayerIsolate } from "./player-isolate.js";

const MAX_MESSAGE = 500;
const MAX_STACK = 2000;
const RESCUE_MS = 100;
const INTERRUPTED = "Script execution timed out.";
/** How isolated-vm refuses a typed array that would pass the memory limit. */
const ALLOCATION_REFUSED = "RangeError: Array buffer allocation failed";

/**
 * One player in one game: a fresh context, whose calls are charged against the limits.
 *
 * Nothing here stops a call that never returns. Some do not heed isolated-vm's timeout, and that timeout is
 * wall time, which would charge a busy machine to the player. The supervisor ends the process instead.
 */
export class Guest {
  private opened: { context: Context; receive: Reference } | undefined;
  private gameCpuMs = 0;

  constructor(
    private readonly isolate: PlayerIsolate,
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
    const options = { timeout: interruptAfterMs };
    let loading: Delivery | undefined;
    if (!this.opened) {
      const { context, receive } = (this.opened = this.isolate.openContext());
      loading = this.run(() =>
        receive.applySync(undefined, [JSON.stringify(this.setup), this.isolate.bundleIn(context)], options),
      );
      if (loading.failure) return { ...loading, failure: { ...loading.failure, during: "loading" } };
    }
    const { receive } = this.opened;
    const delivery = this.run(() => receive.applySync(undefined, [JSON.stringify(calls)], options));
    if (!loading) return delivery;
    return {
      ...delivery,
      console: [...loading.console, ...delivery.console],
      cpuMs: loading.cpuMs + delivery.cpuMs,
      moveMs: Math.max(loading.moveMs, delivery.moveMs),
    };
  }

  close(): void {
    if (this.isolate.isDisposed) return;
    this.opened?.receive.release();
    this.opened?.context.release();
  }

  private run(enter: () => unknown): Delivery {
    this.onEnter();
    const before = this.isolate.cpuMs;
    const report = reportOf(enter);
    const cpuMs = this.isolate.isDisposed ? 0 : this.isolate.cpuMs - before;
    this.gameCpuMs += cpuMs;
    const failure = this.failureOf(report, cpuMs);
    if (!failure) return { answer: report.answer, console: report.console, cpuMs, moveMs: cpuMs };
    const wasInterrupted = report.thrown?.message === INTERRUPTED && report.console.length === 0;
    const console = wasInterrupted ? this.rescueConsole() : report.console;
    // Promise jobs that a failed call left behind would run in the next one.
    this.isolate.dispose();
    return { failure, console, cpuMs, moveMs: cpuMs };
  }

  /** What a player logged on its way into an endless loop is what its authors most want to see. */
  private rescueConsole(): string[] {
    return reportOf(() => this.opened?.receive.applySync(undefined, ["[]"], { timeout: RESCUE_MS })).console;
  }

  private failureOf({ thrown, during }: GuestReport, cpuMs: number): Failure | undefined {
    const { limits } = this;
    const where = { during, stack: thrown?.stack };
    if (this.isolate.isDisposed) return memoryFailure(limits);
    if (thrown?.message === ALLOCATION_REFUSED) return { ...memoryFailure(limits), ...where };
    if (cpuMs > limits.moveMs || thrown?.message === INTERRUPTED) {
      return { ...moveTimeFailure(limits), ...where };
    }
    if (thrown) return { kind: "exception", message: `threw ${thrown.message}`, ...where };
    if (limits.gameMs !== null && this.gameCpuMs > limits.gameMs) return gameTimeFailure(limits.gameMs);
    return undefined;
  }
}

function reportOf(enter: () => unknown): GuestReport {
  try {
    return parseWithExotics(enter() as string) as GuestReport;
  } catch (error) {
    // What the runtime cannot catch: an interruption, the memory limit, or an unhandled rejection.
    const { message, stack } = error instanceof Error ? error : { message: String(error), stack: "" };
    const text = message.slice(0, MAX_MESSAGE);
    return {
      thrown: {
        message: text === INTERRUPTED ? text : `outside a call, in a promise that nothing catches: ${text}`,
        stack: (stack ?? "").slice(message.length).slice(0, MAX_STACK),
      },
      console: [],
    };
  }
}
