import { resolve } from "node:path";
import { builtFile } from "../sandbox/built-files.js";
import { HostError } from "../sandbox/host-error.js";
import { ProcessDeath } from "../sandbox/process/death.js";
import { plainLaunch } from "../sandbox/process/launch.js";
import { SupervisedProcess } from "../sandbox/process/supervised-process.js";
import type { Budget } from "../sandbox/process/watchdog.js";
import { MAX_CHECK_CPU_MS, MAX_CHECK_MEMORY_MB } from "./limits.js";
import { tooComplex } from "./refusal.js";
import type { Validation, ValidationRequest } from "./types.js";

const BUDGET: Budget = { stepCpuMs: MAX_CHECK_CPU_MS, residentMb: MAX_CHECK_MEMORY_MB };
const ATTEMPTS = 3;

/** Validates submissions, one at a time, in a child process under limits of time and memory. */
export class Validator {
  private process: SupervisedProcess<ValidationRequest, Validation> | undefined;
  private isClosed = false;

  constructor(private readonly budget = BUDGET) {}

  async validate(request: ValidationRequest): Promise<Validation> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      if (this.isClosed) throw new HostError("The validator was closed.");
      const isFresh = !this.process?.isAlive;
      if (isFresh || !this.process) {
        this.process = new SupervisedProcess(plainLaunch([builtFile("validator/main.js")]));
      }
      try {
        return await this.process.request({ ...request, path: resolve(request.path) }, this.budget);
      } catch (error) {
        if (!(error instanceof ProcessDeath)) throw error;
        // Memory that an earlier submission left behind is not this one's fault.
        if (error.cause === "outside" || (error.cause !== "time" && !isFresh)) continue;
        return { team: request.team ?? null, diagnostics: [tooComplex(this.reasonFor(error)).diagnostic] };
      }
    }
    throw new HostError("The validator's process was ended from outside, again and again.");
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.process?.kill();
  }

  private reasonFor({ cause }: ProcessDeath): string {
    return cause === "time"
      ? `that takes more than ${this.budget.stepCpuMs / 1000} s of CPU time`
      : `that takes more than ${this.budget.residentMb} MB of memory`;
  }
}
