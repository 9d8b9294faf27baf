/** A signal that aborts when the time is up, or when the job is cancelled. */
export class Alarm {
  readonly signal: AbortSignal;
  private readonly timeUp = new AbortController();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly cancelled: AbortSignal | undefined) {
    this.signal = cancelled ? AbortSignal.any([cancelled, this.timeUp.signal]) : this.timeUp.signal;
  }

  setOnce(ms: number): void {
    if (ms <= 0) this.timeUp.abort();
    else if (ms < Infinity) this.timer ??= setTimeout(() => this.timeUp.abort(), ms);
  }

  /** Aborted work fails in many ways. Throws the error again, unless the time being up is its cause. */
  explain(error: unknown): "time" {
    if (this.timeUp.signal.aborted && !this.cancelled?.aborted) return "time";
    throw error;
  }

  /** It can then be set again. */
  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
