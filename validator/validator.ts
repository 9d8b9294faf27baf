import { createRequire } from "node:module";
import { dirname } from "node:path";
import { builtFile } from "../sandbox/built-files.js";
import { HostError } from "../sandbox/host-error.js";
import { ProcessDeath } from "../sandbox/process/death.js";
import { confinedLaunch, type Launch } from "../sandbox/process/launch.js";
import { SupervisedProcess } from "../sandbox/process/supervised-process.js";
import type { Budget } from "../sandbox/process/watchdog.js";
import { answerQuery } from "./intake/served-tree.js";
import type { Submission } from "./intake/submission.js";
import { MAX_CHECK_CPU_MS, MAX_CHECK_MEMORY_MB } from "./limits.js";
import { tooComplex } from "./refusal.js";
import type { Reach } from "./tokens/types.js";
import type { ModuleContract, Validation } from "./types.js";

const BUDGET: Budget = { stepCpuMs: MAX_CHECK_CPU_MS, residentMb: MAX_CHECK_MEMORY_MB };
const TRIES = 3;

const NODE_FLAGS = [
  // Node would otherwise size its heap by the machine, and a verdict must not depend on that.
  `--max-old-space-size=${MAX_CHECK_MEMORY_MB}`,
  // Optimising the bundler's WebAssembly costs seconds of CPU time, and saves less.
  "--liftoff-only",
];

export interface ValidationRequest {
  submission: Submission;
  /** Settles which file is the main module. */
  team?: string | undefined;
  contract: ModuleContract;
  /** Gives the `sources` that the main module reaches, whatever errors they have, and checks nothing. */
  onlyReads?: boolean | undefined;
  /** Gives the `code` of these modules, likewise. */
  onlyTokenises?: Reach | undefined;
}

/** A request on its way to the validator's process. The files stay with the parent. */
export type SentRequest =
  | (Omit<ValidationRequest, "submission"> & Omit<Submission, "tree"> & { folder?: string })
  | { finish: Validation };

/** Validates submissions, one at a time, in a confined process under limits of time and memory. */
export class Validator {
  private process: SupervisedProcess<SentRequest, Validation> | undefined;
  private isClosed = false;

  constructor(private readonly budget = BUDGET) {}

  get residentMb(): number {
    return this.process?.residentMb ?? 0;
  }

  async validate({ submission, ...rest }: ValidationRequest): Promise<Validation> {
    const { name, file, tree } = submission;
    const request = { name, file, folder: tree.folder, ...rest };
    const compiled = await this.ask(request, submission, rest.team ?? null);
    // As a request of its own, it has its own limits, and need not share the memory with the compiler.
    return compiled.accepted ? this.ask({ finish: compiled }, submission, compiled.team) : compiled;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.process?.kill();
  }

  private async ask(request: SentRequest, submission: Submission, team: string | null): Promise<Validation> {
    for (let tries = 1; ; tries++) {
      if (this.isClosed) throw new HostError("The validator was closed.");
      const isFresh = !this.process?.isAlive;
      if (isFresh || !this.process) this.process = new SupervisedProcess(validatorLaunch());
      try {
        return await this.process.request(request, this.budget, (query) => answerQuery(submission, query));
      } catch (error) {
        if (!(error instanceof ProcessDeath)) throw error;
        const excess = this.excessOf(error, isFresh);
        if (excess)
          return {
            team,
            diagnostics: [tooComplex(`that takes more than ${excess}`).diagnostic],
          };
        if (tries === TRIES) throw new HostError(`The validator failed ${TRIES} times. ${error.message}`);
      }
    }
  }

  /** The limit that the submission passed, if that is why the process ended. */
  private excessOf({ cause }: ProcessDeath, isFresh: boolean): string | undefined {
    if (cause === "time") return `${this.budget.stepCpuMs / 1000} s of CPU time`;
    // Memory that an earlier submission left behind is not this one's fault.
    return cause === "memory" && isFresh ? `${this.budget.residentMb} MB of memory` : undefined;
  }
}

export const bundlerPath = (): string => createRequire(import.meta.url).resolve("esbuild-wasm/esbuild.wasm");

export function validatorLaunch(): Launch {
  const [entry, typescript] = [
    builtFile("validator.cjs"),
    createRequire(import.meta.url).resolve("typescript"),
  ];
  return confinedLaunch(
    [...NODE_FLAGS, entry, typescript, bundlerPath()],
    [entry, dirname(dirname(typescript)), bundlerPath()],
  );
}
