import { is } from "./captured.js";

/** As many as V8 keeps in an error's stack. */
const MAX_FRAMES = 10;
/** Stands for the promise of an async function, which its own code never sees. */
const ITS_PROMISE = {};

/** How a function ended. */
interface Exit {
  value: unknown;
  /** Its place, after those of the functions whose value it passed on. */
  stack: string;
  frames: number;
}

/**
 * Remembers the last exit from a function. Only a script from `traceAnswers` calls it, and only to explain a fault.
 * A `frame` is a line of a stack trace. Each method returns the value that it is given.
 */
export class AnswerTracer {
  last: Exit | undefined;

  gives(frame: string, value?: unknown): unknown {
    this.last = { value, stack: frame, frames: 1 };
    return value;
  }

  /** For `return helper()`. If that was no function of the player's, there is no exit to pass on. */
  passesOn(frame: string, value: unknown): unknown {
    const inner = this.exitWith(value);
    if (!inner) return this.gives(frame, value);
    if (inner.frames < MAX_FRAMES)
      this.last = { value, stack: inner.stack + frame, frames: inner.frames + 1 };
    return value;
  }

  promises(frame: string, value?: unknown): unknown {
    this.gives(frame, ITS_PROMISE);
    return value;
  }

  forget(value?: unknown): unknown {
    this.last = undefined;
    return value;
  }

  /** Empty if no function of the player's gave it. */
  stackOf(answer: unknown): string {
    return this.exitWith(answer)?.stack ?? "";
  }

  private exitWith(value: unknown): Exit | undefined {
    const { last } = this;
    return last && (is(last.value, value) || last.value === ITS_PROMISE) ? last : undefined;
  }
}
