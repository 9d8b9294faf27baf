import { SingleBar } from "cli-progress";
import { RecentRate } from "../base/recent-rate.js";
import { showDuration } from "../base/show.js";
import type { Progress } from "../contest/progress.js";
import { safeLine } from "./text.js";

const STAGES: Record<Progress["stage"], [label: string, unit: string]> = {
  reading: ["Reading", "submissions"],
  checking: ["Checking", "submissions"],
  qualifying: ["Qualifying", "games"],
  rehearsing: ["Rehearsing", "games"],
  playing: ["Playing", "games"],
  substituting: ["Substituting", "games"],
  comparing: ["Comparing", "games at most"],
  refereeing: ["Refereeing", "games"],
};
/** Work that ends sooner needs no report. */
const QUIET_MS = 2000;
const LINE_EVERY_MS = 10_000;

/** Shows progress on stderr: a bar on a terminal, and a line now and then in a log. */
export class ProgressDisplay {
  private bar: SingleBar | undefined;
  private current: { stage: string; done: number; rate: RecentRate } | undefined;
  private nextLineAt = performance.now() + QUIET_MS;

  constructor(private readonly stream: NodeJS.WriteStream = process.stderr) {}

  update(progress: Progress): void {
    const { stage, done, total } = progress;
    const now = performance.now();
    if (this.current?.stage !== stage || done < this.current.done) {
      this.current = { stage, done, rate: new RecentRate() };
      this.nextLineAt = Math.min(this.nextLineAt, now + QUIET_MS);
    }
    this.current.done = done;
    const [label, unit] = STAGES[stage];
    const { rate } = this.current;
    rate.add(now, done);
    const msLeft = rate.elapsedMs > QUIET_MS && done < total ? rate.msFor(total - done) : undefined;
    const left = msLeft === undefined ? "" : `, about ${showDuration(msLeft)} left`;
    const status = `${done.toLocaleString("en-US")} of ${total.toLocaleString("en-US")} ${unit}${left}`;

    if (this.stream.isTTY) this.draw(progress, { label, status });
    else if (now >= this.nextLineAt) {
      this.stream.write(`${label}: ${status}\n`);
      this.nextLineAt = now + LINE_EVERY_MS;
    }
  }

  notice(text: string): void {
    this.clear();
    this.stream.write(`${safeLine(text)}\n`);
  }

  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  private draw({ done, total }: Progress, words: { label: string; status: string }): void {
    if (!this.bar) {
      // `linewrap` leaves the terminal's own mode alone, so that Ctrl-C cannot leave it changed.
      const look = {
        format: "{label} {bar} {status}",
        barsize: 20,
        barCompleteChar: "█",
        barIncompleteChar: "░",
      };
      this.bar = new SingleBar({ ...look, stream: this.stream, clearOnComplete: true, linewrap: true });
      this.bar.start(total, done, words);
    }
    this.bar.setTotal(total);
    this.bar.update(done, words);
  }
}
