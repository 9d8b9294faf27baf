import { GAUGE, STEPS_PER_MS } from "../runtime/counted/units.js";

/** The host's view of a context's meter. */
export class Gauge {
  readonly memory = new SharedArrayBuffer(GAUGE.length * Float64Array.BYTES_PER_ELEMENT);
  private readonly numbers = new Float64Array(this.memory);

  /** In this game, up to the last report. */
  get usedMs(): number {
    return (this.numbers[GAUGE.usedSteps] ?? 0) / STEPS_PER_MS;
  }

  /** Whether the last report is out of date. */
  get hasNews(): boolean {
    return this.numbers[GAUGE.hasNews] !== 0;
  }
}
