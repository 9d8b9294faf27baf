import { is } from "./captured.js";

/** Stands for the promise of an async function, which its own code never sees. */
const ITS_PROMISE = {};

/** How the last function ended. It is written over at each exit: a new one each time is several times slower. */
class Exit {
  value: unknown;
  /** Innermost first, and at most as many as V8 keeps for an error. They are filled in, so no setter is inherited. */
  readonly frames = ["", "", "", "", "", "", "", "", "", ""];
  count = 0;

  had(value: unknown): boolean {
    return this.count > 0 && (is(this.value, value) || this.value === ITS_PROMISE);
  }
}

/**
 * Remembers the last exit from a function. Only a script from `traceAnswers` calls it, and only to explain a fault.
 * A `frame` is a line of a stack trace. A method that is given a value returns it.
 */
export class AnswerTracer {
  private last = new Exit();

  gives(frame: string, value?: unknown): unknown {
    const { last } = this;
    last.frames[0] = frame;
    last.count = 1;
    return (last.value = value);
  }

  /** For `return helper()`. If that was no function of the player's, there is no exit to pass on. */
  passesOn(frame: string, value: unknown): unknown {
    const { last } = this;
    if (!last.had(value)) return this.gives(frame, value);
    if (last.count < last.frames.length) last.frames[last.count++] = frame;
    return (last.value = value);
  }

  promises(frame: string, value?: unknown): unknown {
    this.gives(frame, ITS_PROMISE);
    return value;
  }

  forget(value?: unknown): unknown {
    this.last.count = 0;
    return value;
  }

  setAside(): Exit {
    const { last } = this;
    this.last = new Exit();
    return last;
  }

  restore(exit: Exit): void {
    this.last = exit;
  }

  /** Empty if no function of the player's gave it. */
  stackOf(answer: unknown): string {
    const { last } = this;
    let stack = "";
    if (last.had(answer)) for (let index = 0; index < last.count; index++) stack += last.frames[index] ?? "";
    return stack;
  }
}
