import { messageOf } from "../../../../sandbox/host-error.js";
import { storageProblem } from "../../../base/storage-problem.js";
import type { Progress } from "../../../contest/progress.js";

const NOTICES_KEPT = 50;

export type Subject = "tournament" | "regrade";

export interface UnderwayView {
  /** Absent while it waits for verdicts. */
  progress?: Progress | undefined;
  /** The teams whose uploads those are. */
  waitingFor?: string[] | undefined;
  /** Why it is not advancing. It goes on by itself when the cause is gone. */
  problem?: string | undefined;
  notices: string[];
}

/** What staff are told of a tournament or a regrade that is running. It is not stored, since the disk may be the problem. */
export class Underway {
  waitingFor: string[] | undefined;
  /** While the queue is silent, or has no worker. */
  queueProblem: string | undefined;
  private failure: string | undefined;
  private progress: Progress | undefined;
  /** By topic, the oldest first. */
  private readonly notices = new Map<string, string>();

  constructor(private readonly subject: Subject) {}

  get view(): UnderwayView {
    const { progress, waitingFor } = this;
    const notices = [...this.notices.values()].slice(-NOTICES_KEPT);
    return { progress, waitingFor, problem: this.queueProblem ?? this.failure, notices };
  }

  advance(progress: Progress): void {
    // Each new try reports where it begins, so only a further game shows that the failure is over.
    if (gamesRecorded(progress) > gamesRecorded(this.progress)) this.failure = undefined;
    this.progress = progress;
  }

  notice(text: string, topic = text): void {
    this.notices.delete(topic);
    this.notices.set(topic, text);
  }

  fail(error: unknown): void {
    const problem = storageProblem(error);
    const cause = problem
      ? `The ${this.subject} cannot be recorded: ${problem}.`
      : messageOf(error).replace(/\.?$/, ".");
    this.failure = `${cause} Nothing is lost, and it goes on by itself when the cause is gone.`;
  }
}

function gamesRecorded(progress: Progress | undefined): number {
  return progress?.stage === "playing" || progress?.stage === "substituting" ? progress.done : 0;
}
