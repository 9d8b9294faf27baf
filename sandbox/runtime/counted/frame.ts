import { apply } from "../captured.js";
import { RUNTIME_PRICES } from "./prices.js";

interface Counter {
  depth: number;
  spend(steps: number): void;
  check(): void;
}

type Method = (value?: unknown) => unknown;

const ITERATOR: typeof Symbol.iterator = Symbol.iterator;

/** One call of a generator or an async function. It counts towards the depth only while it runs. */
export class Frame {
  private isRunning = false;

  constructor(
    private readonly meter: Counter,
    private readonly weight: number,
  ) {}

  resume<Value>(value?: Value): Value | undefined {
    this.meter.spend(RUNTIME_PRICES.resumption);
    if (this.isRunning) return value;
    this.meter.check();
    this.meter.depth += this.weight;
    this.isRunning = true;
    return value;
  }

  pause<Value>(value?: Value): Value | undefined {
    if (this.isRunning) this.meter.depth -= this.weight;
    this.isRunning = false;
    return value;
  }

  /** For `yield*`. Each value passes through the delegating generator, though none of its own code runs. */
  delegate(iterable: Iterable<unknown>): unknown {
    const inner = iterable[ITERATOR]() as unknown as Record<string, Method | null | undefined>;
    const counted = (method: Method | null | undefined): Method | undefined => {
      if (method === undefined || method === null) return undefined;
      return (value) => {
        this.resume();
        try {
          return apply(method, inner, [value]);
        } finally {
          this.pause();
        }
      };
    };
    const outer = {
      [ITERATOR]: () => outer,
      next: counted(inner.next),
      get throw() {
        return counted(inner.throw);
      },
      get return() {
        return counted(inner.return);
      },
    };
    return outer;
  }
}
