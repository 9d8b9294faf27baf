import type { Budget } from "../../../sandbox/process/watchdog.js";
import type { Limits } from "../../../sandbox/types.js";

/** The most isolates that a worker keeps, besides those of the game under way. */
export const IDLE_ISOLATES = 64;

/** Above this resident size, a worker drops its idle isolates between games. */
export const TIDY_ABOVE_MB = 512;

/** What Node and an empty isolate take, with room to spare. */
const PROCESS_MB = 192;

/**
 * When the supervisor steps in. The limits themselves are measured inside, after each call; these only end
 * a call that is far past them. They are looser because they count the whole process, compiler threads included.
 */
export function budgetFor({ moveMs, memoryMb }: Limits, use: "shared" | "solitary"): Budget {
  return {
    stepCpuMs: 1.25 * moveMs + 400,
    residentMb: PROCESS_MB + 2 * memoryMb + (use === "shared" ? TIDY_ABOVE_MB : 0),
  };
}
