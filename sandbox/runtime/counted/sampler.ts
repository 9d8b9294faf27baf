import { create, stringify } from "../captured.js";
import { reduceStack } from "../reduce.js";

const RealError = Error;

/** Samples begin so many steps apart. The gap then grows with the steps used, so that no game needs over 5,000. */
const FIRST_GAP = 97;
const GROWTH = 1 / 300;

/** Finds where a player's steps go, by looking at its stack now and then. It needs no other bundle, and costs no step. */
export class Sampler {
  /** The count of steps at which the next sample is due. */
  dueAt = FIRST_GAP;
  private sampledAt = 0;
  private stepsByStack = create(null) as Record<string, number>;

  /** The steps that a sample would stand for now, or 0 if none is due. */
  advance(usedSteps: number): number {
    if (usedSteps < this.dueAt) return 0;
    const steps = usedSteps - this.sampledAt;
    this.sampledAt = usedSteps;
    this.dueAt = usedSteps + FIRST_GAP + usedSteps * GROWTH;
    return steps;
  }

  sample(steps: number): void {
    try {
      const { stack } = new RealError() as { stack: unknown };
      const key = reduceStack(typeof stack === "string" ? stack : "");
      this.stepsByStack[key] = (this.stepsByStack[key] ?? 0) + steps;
    } catch {
      // The player has its own way to make stack traces, which has failed.
    }
  }

  /** The new samples, as a JSON list. */
  take(): string {
    let samples = "";
    for (const stack in this.stepsByStack)
      samples += `${samples === "" ? "" : ","}[${stack},${stringify(this.stepsByStack[stack])}]`;
    this.stepsByStack = create(null) as Record<string, number>;
    return `[${samples}]`;
  }
}
