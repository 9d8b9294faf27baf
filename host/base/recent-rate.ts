/** Samples closer together than this share of the time so far are not kept. */
const GRAIN = 0.02;

/** Estimates from the latest third of the time so far, since work speeds up severalfold as V8 compiles it. */
export class RecentRate {
  private readonly samples: { at: number; done: number }[] = [];
  private latest = { at: 0, done: 0 };

  add(at: number, done: number): void {
    this.latest = { at, done };
    const kept = this.samples.at(-1);
    if (!kept || at - kept.at > GRAIN * this.elapsedMs) this.samples.push(this.latest);
  }

  get elapsedMs(): number {
    return this.latest.at - (this.samples[0] ?? this.latest).at;
  }

  /** Undefined until it has seen progress. */
  msFor(work: number): number | undefined {
    const { at, done } = this.latest;
    const from = this.samples.findLast(
      (sample) => sample.at <= at - this.elapsedMs / 3 && sample.done < done,
    );
    return from && ((at - from.at) / (done - from.done)) * work;
  }
}
