import { TIME_BY_CLOCK } from "./clocks.js";
import type { Failure, LimitKind, Limits } from "./types.js";

const MAX_MESSAGE = 500;
const MAX_STACK = 2000;

// These messages hold no measurement, so that the same bug reads the same in every run.

const limitFailure = (limit: LimitKind, message: string): Failure => ({ kind: "limit", limit, message });

export function timeFailure(limit: "move" | "game", { moveMs, gameMs, clock }: Limits): Failure {
  const ms = limit === "move" ? moveMs : (gameMs ?? Infinity);
  return limitFailure(
    limit,
    `used more than the ${ms} ms of ${TIME_BY_CLOCK[clock]} that one ${limit} may take`,
  );
}

/** For a call that took too much CPU time, whichever clock the limits are on. */
export function cpuFailure(limits: Limits): Failure {
  if (limits.clock === "cpu") return timeFailure("move", limits);
  return limitFailure(
    "backstop",
    "took far more CPU time than its counted time shows, as a regular expression, a huge BigInt or a sparse array can",
  );
}

export function memoryFailure({ memoryMb }: Limits): Failure {
  return limitFailure("memory", `used more than the ${memoryMb} MB of memory that a player may have`);
}

export const STACK_FAILURE = limitFailure(
  "backstop",
  "overflowed the stack where calls are not counted, as JSON can on a value that is nested very deeply",
);

export const CRASH_FAILURE = limitFailure(
  "backstop",
  "crashed the process that it ran in, as a huge array or collection can",
);

/** `reason` may be anything, and as long as the player likes. */
export function rejectionFailure(reason: unknown): Failure {
  const { message = String(reason), stack } = (reason ?? {}) as { message?: unknown; stack?: unknown };
  const text = String(message);
  return {
    kind: "exception",
    message: `threw outside a call, in a promise that nothing catches: ${text.slice(0, MAX_MESSAGE)}`,
    stack: typeof stack === "string" ? stack.slice(text.length, text.length + MAX_STACK) : "",
  };
}
