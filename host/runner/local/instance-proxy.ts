import { cpuFailure, CRASH_FAILURE, memoryFailure } from "../../../sandbox/failures.js";
import { failedDelivery } from "../../../sandbox/isolate/instance.js";
import { ProcessDeath } from "../../../sandbox/process/death.js";
import type { Call, Delivery, Failure } from "../../../sandbox/types.js";
import type { OpenSeat } from "./protocol.js";
import type { WorkerProcess } from "./worker-process.js";

export type InstancePlan = Omit<OpenSeat, "type">;

/** One player in one game, asked from outside its process. */
export class InstanceProxy {
  private isOpen = false;

  constructor(
    readonly process: WorkerProcess,
    readonly plan: InstancePlan,
  ) {}

  /** The death of a process that the player had to itself is the player's failure. Any other is thrown. */
  async deliver(calls: readonly Call[], interruptAfterMs?: number): Promise<Delivery> {
    const { seat, limits } = this.plan;
    try {
      if (!this.isOpen) await this.process.open(this.plan);
      this.isOpen = true;
      return await this.process.deliver({ seat, calls, interruptAfterMs }, limits);
    } catch (error) {
      if (!(error instanceof ProcessDeath) || !error.isBlamedOnMark || this.process.use === "shared")
        throw error;
      const delivery = failedDelivery(this.failureFor(error));
      // Its measure died with the process, but it is known to have had all the time of a move.
      return error.cause === "time"
        ? { ...delivery, usedMs: limits.moveMs, moveMs: limits.moveMs }
        : delivery;
    }
  }

  private failureFor({ cause }: ProcessDeath): Failure {
    const { limits } = this.plan;
    if (cause === "time") return cpuFailure(limits);
    return cause === "memory" ? memoryFailure(limits) : CRASH_FAILURE;
  }
}
