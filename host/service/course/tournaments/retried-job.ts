import { retryUntilDone } from "../../../base/retry.js";
import type { Job } from "../../../contest/job.js";
import type { Pool } from "../../../runner/pool.js";
import { type Subject, Underway } from "./underway.js";

/** A tournament or a regrade, which is tried again through any outage until it ends or is stopped. */
export class RetriedJob {
  readonly underway: Underway;
  private readonly stopping = new AbortController();
  readonly signal: AbortSignal = this.stopping.signal;
  private ended: Promise<void> | undefined;

  constructor(
    private readonly subject: Subject,
    readonly id: number,
    private readonly pool: Pool,
  ) {
    this.underway = new Underway(subject);
  }

  start(work: () => Promise<void>, onEnd: () => void): void {
    const { subject, id } = this;
    const onFailure = (error: unknown): void => {
      this.pool.log.error({ err: error, [subject]: id }, `a ${subject} is held up, and will be tried again`);
      this.underway.fail(error);
    };
    this.ended = retryUntilDone(work, this.signal, onFailure).then(onEnd);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.ended;
  }

  under({ game, settings }: Pick<Job, "game" | "settings">): Job {
    const { pool, underway, signal } = this;
    return {
      game,
      settings,
      pool,
      priority: "tournament",
      signal,
      log: pool.log,
      progress: (progress) => underway.advance(progress),
      notice: (text, topic) => underway.notice(text, topic),
      problem: (text) => (underway.queueProblem = text),
    };
  }
}
