import { backstopMs } from "../../../sandbox/clocks.js";
import type { Budget } from "../../../sandbox/process/watchdog.js";
import type { Limits } from "../../../sandbox/types.js";

/** The most isolates that a worker keeps, besides those of the game under way. A light team's takes up to 11 MB. */
export const IDLE_ISOLATES = 128;

/** Above this resident size, a worker drops its idle isolates between games. Together they may have half the pool's. */
export const cacheMbFor = ({ memoryMb, cores }: { memoryMb: number; cores: number }): number =>
  Math.min(MAX_CACHE_MB, Math.max(MIN_CACHE_MB, memoryMb / 2 / cores));
const MAX_CACHE_MB = 1536;
const MIN_CACHE_MB = 128;

/** What Node and an empty isolate take, with room to spare. */
const PROCESS_MB = 192;

/** The most that one game may add to a process. V8 needs as much again as a player's heap to collect it. */
export const gameMbFor = ({ memoryMb }: Limits): number => PROCESS_MB + 2 * memoryMb;

/**
 * For an instance that traces its answers through a game that took `cpuMs`. It may take 5 times that and 2 s, on either
 * clock: enough for the tracing, and little for a player that notices it and stalls. What the player sees is unchanged.
 */
export function tracingLimits(limits: Limits, cpuMs: number): Limits {
  const ms = limits.clock === "cpu" ? backstopMs(cpuMs / 2) : cpuMs / 2;
  return { ...limits, moveMs: ms, gameMs: ms };
}

/**
 * When the supervisor steps in. The limits themselves are measured inside, after each call; these only end
 * a call that is far past them. They are looser because they count the whole process, compiler threads included.
 */
export function budgetFor(limits: Limits, cacheMb: number): Budget {
  const { clock, moveMs, gameMs } = limits;
  const callCpuMs = clock === "cpu" ? moveMs : backstopMs(Math.min(moveMs, gameMs ?? Infinity));
  return {
    stepCpuMs: 1.25 * callCpuMs + 400,
    residentMb: gameMbFor(limits) + cacheMb,
  };
}
