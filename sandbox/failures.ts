import type { Failure, Limits } from "./types.js";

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
