import type { Failure, Limits } from "./types.js";

const MAX_MESSAGE = 500;
const MAX_STACK = 2000;

// These messages hold no measurement, so that the same bug reads the same in every run.

export function moveTimeFailure({ moveMs }: Limits): Failure {
  return { kind: "limit", message: `used more than the ${moveMs} ms of CPU time that one move may take` };
}

export function gameTimeFailure(gameMs: number): Failure {
  return { kind: "limit", message: `used more than the ${gameMs} ms of CPU time that one game may take` };
}

export function memoryFailure({ memoryMb }: Limits): Failure {
  return { kind: "limit", message: `used more than the ${memoryMb} MB of memory that a player may have` };
}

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
