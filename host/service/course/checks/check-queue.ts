import type { Logger } from "pino";
import { IdleCache } from "../../../../sandbox/idle-cache.js";
import { Validator } from "../../../../validator/validator.js";
import type { Course } from "../course.js";
import type { Upload } from "../types.js";
import { fairOrder, isSlow } from "./fair-order.js";
import { check, practise, soak, soakGamesOf, type TaskContext } from "./tasks.js";

/** Each tier allows this many times the one before, so at most a third of the work is done twice. */
const TIER_FACTOR = 4;
const RETRY_MS = 30_000;

export interface QueueOptions {
  workers: number;
  log: Logger;
  /** How long a check may take before it gives way to others. */
  firstTierMs?: number;
}

interface Task {
  upload: Upload;
  /** "spare" is practice and soaking, which only use workers that nothing else wants. */
  lane: "quick" | "slow" | "spare";
  controller: AbortController;
  ended: Promise<void>;
}

/**
 * Checks uploads, fairly. What is waiting is in the database, so a restart loses nothing.
 *
 * A check that runs out of time is stopped, and starts again in a later tier with more. Slow checks have lanes
 * of their own, so however many there are, they never keep a quick one waiting.
 */
export class CheckQueue {
  /** While true, such as during a tournament, no spare work starts. */
  isBusyElsewhere: () => boolean = () => false;
  private readonly tasks = new Set<Task>();
  private readonly tiers = new Map<number, number>();
  private readonly lastServed = new Map<string, number>();
  private readonly resting = new Set<number>();
  private readonly validators: IdleCache<Validator>;
  private order: (Upload & { tier: number })[] | undefined;
  private started = 0;
  private isClosed = false;

  constructor(
    private readonly course: Course,
    private readonly options: QueueOptions,
  ) {
    this.validators = new IdleCache(options.workers, (validator) => void validator.close());
    course.on("change", () => this.advance());
  }

  isChecking(id: number): boolean {
    return [...this.tasks].some(({ upload, lane }) => upload.id === id && lane !== "spare");
  }

  /** From 1, for an upload that is waiting. */
  placeOf(id: number): number | undefined {
    const index = this.waiting().findIndex((upload) => upload.id === id);
    return index < 0 ? undefined : index + 1;
  }

  advance(): void {
    if (this.isClosed) return;
    const { workers } = this.options;
    const inLane = (lane: Task["lane"]): Task[] => [...this.tasks].filter((task) => task.lane === lane);
    this.order = undefined;
    const waiting = this.waiting();
    // One slow player must not cost the whole class its practice scores.
    const isWanted = this.isBusyElsewhere() || !waiting.every(isSlow);
    if (isWanted) for (const { controller } of inLane("spare")) controller.abort();

    for (const upload of waiting) {
      const lane = isSlow(upload) ? "slow" : "quick";
      const busy = inLane(lane);
      const isFull = busy.length >= (lane === "quick" ? workers : Math.ceil(workers / 2));
      if (!isFull && !busy.some((task) => task.upload.team === upload.team)) this.start(upload, lane, check);
    }
    if (isWanted || this.tasks.size >= workers) return;
    for (const upload of this.spareWork().slice(0, workers - this.tasks.size)) {
      this.start(upload, "spare", upload.hasPractised ? soak : practise);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const { controller } of this.tasks) controller.abort();
    await Promise.all([...this.tasks].map(({ ended }) => ended));
    this.validators.clear();
  }

  private waiting(): (Upload & { tier: number })[] {
    if (this.order) return this.order;
    const due = this.course.uploads
      .toCheck()
      .filter(({ id }) => !this.resting.has(id) && !this.isChecking(id));
    return (this.order = fairOrder(
      due.map((upload) => ({ ...upload, tier: this.tiers.get(upload.id) ?? 0 })),
      this.lastServed,
    ));
  }

  /** Entered uploads without a practice score, and then those that have been soaked least. */
  private spareWork(): Upload[] {
    const busy = new Set([...this.resting, ...[...this.tasks].map(({ upload }) => upload.id)]);
    return this.course.people
      .teams()
      .flatMap((team) => this.course.entered(team) ?? [])
      .filter(({ id, status, needsCheck }) => status === "qualified" && !needsCheck && !busy.has(id))
      .filter(
        ({ hasPractised, soakGames, hasSoakFault }) =>
          !hasPractised || (soakGames < soakGamesOf(this.course.game) && !hasSoakFault),
      )
      .sort(
        (a, b) =>
          Number(a.hasPractised) - Number(b.hasPractised) ||
          a.soakGames - b.soakGames ||
          (a.cpuMsPerDeal ?? 0) - (b.cpuMsPerDeal ?? 0),
      );
  }

  private start(upload: Upload, lane: Task["lane"], work: (context: TaskContext) => Promise<void>): void {
    const controller = new AbortController();
    if (lane !== "spare") this.lastServed.set(upload.team, ++this.started);
    const task: Task = {
      upload,
      lane,
      controller,
      ended: this.perform(upload, lane, controller, work).then(() => {
        this.tasks.delete(task);
        this.advance();
      }),
    };
    this.tasks.add(task);
    this.order = undefined;
  }

  private async perform(
    upload: Upload,
    lane: Task["lane"],
    controller: AbortController,
    work: (context: TaskContext) => Promise<void>,
  ): Promise<void> {
    const { log, firstTierMs = 20_000 } = this.options;
    const tier = this.tiers.get(upload.id) ?? 0;
    const giveWay = (): void => {
      this.tiers.set(upload.id, tier + 1);
      controller.abort();
    };
    const timer = lane === "spare" ? undefined : setTimeout(giveWay, firstTierMs * TIER_FACTOR ** tier);
    const validator = this.validators.take("") ?? new Validator();
    try {
      await work({ course: this.course, upload, validator, log, signal: controller.signal });
    } catch (error) {
      if (!controller.signal.aborted) this.rest(upload, error);
    } finally {
      clearTimeout(timer);
      this.validators.put("", validator);
    }
  }

  /** The host's failure is no verdict. The upload stays in the queue, and is tried again later. */
  private rest({ id }: Upload, error: unknown): void {
    this.options.log.error({ err: error, upload: id }, "work on an upload failed, and will be tried again");
    this.resting.add(id);
    setTimeout(() => {
      this.resting.delete(id);
      this.advance();
    }, RETRY_MS).unref();
  }
}
