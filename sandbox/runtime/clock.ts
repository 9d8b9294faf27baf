import { defineBuiltIn } from "./captured.js";

const START = Date.UTC(2000, 0, 1);

/**
 * Replaces the real clock with one that advances 1 ms on each read.
 * A loop that thinks until a deadline then ends, and after the same number of steps on every machine.
 * Returns a function that winds it back to the start.
 */
export function installVirtualClock(): () => void {
  const RealDate = Date;
  const { construct } = Reflect;
  let elapsed = 0;
  const now = (): number => START + ++elapsed;

  const traps: ProxyHandler<DateConstructor> = {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) =>
      construct(target, args.length === 0 ? [now()] : args, newTarget) as object,
  };
  // A trap inherited from Object.prototype would be handed the real Date.
  Object.setPrototypeOf(traps, null);
  const VirtualDate = new Proxy(RealDate, traps);
  defineBuiltIn(RealDate, "now", now);
  defineBuiltIn(RealDate.prototype, "constructor", VirtualDate);
  defineBuiltIn(globalThis, "Date", VirtualDate);
  defineBuiltIn(globalThis, "performance", { now: () => ++elapsed });
  return () => void (elapsed = 0);
}
