import { constants } from "node:os";
import type { Mark } from "./mark.js";

/** "outside" means that something other than the child's own work ended it, such as `kill`. */
export type DeathCause = "time" | "memory" | "crash" | "outside";

/** A supervised process ended during a request. This is routine: ordinary bugs in a player cause it. */
export class ProcessDeath extends Error {
  override readonly name = "ProcessDeath";

  constructor(
    override readonly cause: DeathCause,
    readonly mark: Mark,
    detail: string,
  ) {
    super(`A child process ended (${cause}): ${detail}`);
  }

  /** Whether the step that `mark` names brought the process down. */
  get isBlamedOnMark(): boolean {
    return this.cause !== "outside" && this.mark.step > 0;
  }
}

const SENT_FROM_OUTSIDE = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"] as const;

/** Why a process ended that its supervisor did not kill. */
export function causeOfExit(code: number | null, signal: string | null, stderr: string): DeathCause {
  // Bubblewrap passes a signal on as an exit status, the way a shell does.
  const isFromOutside = SENT_FROM_OUTSIDE.some(
    (name) => signal === name || code === 128 + constants.signals[name],
  );
  if (isFromOutside) return "outside";
  return /out of memory|oom|invalid size|invalid (array|table)|allocation fail/i.test(stderr)
    ? "memory"
    : "crash";
}
