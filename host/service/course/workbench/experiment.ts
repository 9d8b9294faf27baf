import type { Share } from "../../../runner/share.js";
import { TurnTimer } from "../../../runner/turn-timer.js";
import type {
  ExperimentRequest,
  ExperimentSummary,
  ExperimentView,
  ExperimentResult,
  OwnGame,
} from "./types.js";

export type Work = (experiment: Experiment, share: Share) => Promise<void>;

/** One check, game or comparison of a team's draft. It is kept in memory only, since it can be asked for again. */
export class Experiment {
  status: ExperimentSummary["status"] = "queued";
  reason: string | undefined;
  result: ExperimentResult = { revisions: [] };
  /** A replay is far larger than its moves, so it is made only when it is asked for. */
  readonly replays: (() => OwnGame)[] = [];
  readonly timer = new TurnTimer();
  /** Of the cores' time. It is settled when the experiment begins. */
  limitMs = 0;
  readonly stopping = new AbortController();

  constructor(
    readonly id: number,
    readonly team: string,
    readonly request: ExperimentRequest,
    readonly work: Work,
  ) {}

  get isUnfinished(): boolean {
    return this.status === "queued" || this.status === "running";
  }

  get summary(): ExperimentSummary {
    const { id, request, status } = this;
    return { id, request, status };
  }

  get view(): ExperimentView {
    const { summary, result, reason, timer, limitMs, replays } = this;
    return { ...summary, ...result, reason, usedMs: timer.usedMs, limitMs, replays: replays.length };
  }

  stop(reason: string): void {
    if (!this.isUnfinished || this.stopping.signal.aborted) return;
    if (this.status === "queued") this.status = "stopped";
    this.reason = reason;
    this.stopping.abort();
  }
}
