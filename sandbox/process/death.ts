import { constants } from "node:os";
import type { Mark } from "./mark.js";

/**
 * A player can cause the first three. "outside" is a signal that somebody sent, such as the kernel when the machine
 * is short of memory. "bug" is an exception in Cardroom's own code.
 */
export type DeathCause = "time" | "memory" | "crash" | "outside" | "bug";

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
    return this.cause !== "outside" && this.cause !== "bug" && this.mark.step > 0;
  }
}

const SENT_FROM_OUTSIDE = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"] as const;

/** Bubblewrap passes a signal on as an exit status, the way a shell does. */
const SIGNAL_STATUS = 128;

/** On Windows, Ctrl-C reaches the children too, and this is their exit status. */
const WINDOWS_CTRL_C = 0xc000013a;

/** How Node, V8 and isolated-vm begin a line when they abort for memory. A path in a stack trace never does. */
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .*out of memory|# Fatal (JavaScript|process) (out of memory|OOM|invalid)|is_heap_oom)/m;

/** Why a process ended that its supervisor did not kill. */
export function causeOfExit(code: number | null, signal: string | null, stderr: string): DeathCause {
  if (SENT_FROM_OUTSIDE.some((name) => signal === name || code === SIGNAL_STATUS + constants.signals[name]))
    return "outside";
  if (code === WINDOWS_CTRL_C) return "outside";
  if (OUT_OF_MEMORY.test(stderr)) return "memory";
  return code === null || code > SIGNAL_STATUS ? "crash" : "bug";
}
