import type { Logger } from "pino";
import { CheckQueue, type QueueOptions } from "./checks/check-queue.js";
import type { Course } from "./course.js";
import { publicFingerprints } from "./samples.js";
import { Director, type DirectorOptions } from "./tournaments/director.js";

export type ServiceOptions = QueueOptions & DirectorOptions;

/** A course at work: its queue of checks, and its tournaments. */
export class Service {
  readonly queue: CheckQueue;
  readonly director: Director;
  /** What to call each public player, by its fingerprint. It fills shortly after the start. */
  publicPlayers = new Map<string, string>();
  private readonly stopping = new AbortController();
  private fingerprinting: Promise<unknown> | undefined;

  constructor(
    readonly course: Course,
    readonly options: ServiceOptions,
  ) {
    this.queue = new CheckQueue(course, options);
    this.director = new Director(course, options);
    this.queue.isBusyElsewhere = () => this.director.isPlaying;
  }

  get log(): Logger {
    return this.options.log;
  }

  /** Takes up whatever the last process left unfinished. */
  start(): void {
    this.director.resume();
    this.queue.advance();
    const { signal } = this.stopping;
    this.fingerprinting = publicFingerprints(this.course, signal).then(
      (names) => (this.publicPlayers = names),
      (error: unknown) =>
        signal.aborted || this.log.error({ err: error }, "uploads cannot be compared with the samples"),
    );
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.queue.close(), this.director.stop(), this.fingerprinting]);
    this.course.close();
  }
}
