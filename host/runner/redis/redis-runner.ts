import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { HostError, messageOf } from "../../../sandbox/host-error.js";
import { GameError } from "../../engine/game-error.js";
import type { Reporter } from "../reporter.js";
import type { Conditions, Fixture, PlayedGame, Runner } from "../types.js";
import { bundleKey, orderKey, PREFIX, QUEUE_NAME, type Ticket } from "./messages.js";
import { HEARTBEAT_MS, Presence } from "./presence.js";
import { bundlesFor, judgeReply, orderFor, type Verdict } from "./orders.js";
import { connect, refusalOf, silenceOf } from "./connection.js";
import { describeWorkers } from "./worker-notices.js";
import { briefly, repeatUntilAborted, unlessAborted } from "./waiting.js";

/** How often a batch may fail, or come back wrong, before the run stops. */
const ATTEMPTS = 5;
/** Events are lost when Redis restarts, so each batch is also looked at this often. */
const POLL_MS = 2000;
const RETRY_MS = 500;
const SILENCE_MS = 5000;
/** An event holds a batch's whole reply. */
const EVENTS_KEPT = 100;
/** What a killed run leaves in Redis goes after this long. */
const LEFTOVER_SECONDS = 3600;

/**
 * Has batches played by whichever workers serve the queue. Redis holds nothing that cannot be sent again,
 * and a batch's games are taken from one reply alone, so it may lose or repeat whatever it likes.
 */
export class RedisRunner implements Runner {
  /** The most batches on the queue at once, and so the most cores that one run can use. */
  readonly width = 128;
  private readonly id = randomUUID();
  private readonly closing = new AbortController();
  private readonly redis: Redis;
  private readonly presence: Presence;
  private readonly queue: Queue<Ticket, unknown>;
  private readonly events: QueueEvents;
  /** By hash, whether Redis is thought to have it still. */
  private readonly sentBundles = new Map<string, boolean>();
  /** By its id, what to call when a batch has ended. */
  private readonly outstanding = new Map<string, () => void>();
  private closed: Promise<void> | undefined;
  private batches = 0;
  private lastStatus: string | undefined;

  constructor(
    url: string,
    private readonly reporter: Reporter,
    stop?: AbortSignal,
  ) {
    const { signal } = this.closing;
    setMaxListeners(0, signal);
    this.redis = connect(url, {
      lost: (text) => this.tell(text, true),
      back: (text) => this.tell(text, false),
    });
    this.presence = new Presence(this.redis);
    const options = { connection: this.redis, prefix: PREFIX };
    const onError = (error: unknown): void => {
      reporter.log.debug({ err: error }, "the queue failed");
      const refusal = refusalOf(error);
      if (refusal) this.tell(refusal, true);
    };
    const wake = ({ jobId }: { jobId: string }): void => this.outstanding.get(jobId)?.();
    this.queue = new Queue<Ticket, unknown>(QUEUE_NAME, options).on("error", onError);
    this.events = new QueueEvents(QUEUE_NAME, options)
      .on("error", onError)
      .on("completed", wake)
      .on("failed", wake);

    const heartbeat = async (): Promise<void> => {
      // A server that hangs, or a network that drops everything, closes no connection.
      const silence = setTimeout(() => this.tell(silenceOf(url), true), SILENCE_MS).unref();
      await this.presence.renew("run", this.id).finally(() => clearTimeout(silence));
      await this.queue.trimEvents(EVENTS_KEPT);
      const { text, isWaiting } = describeWorkers(url, await this.presence.read("worker"));
      this.tell(text, isWaiting);
    };
    void repeatUntilAborted(heartbeat, { everyMs: HEARTBEAT_MS, signal, onError });
    stop?.addEventListener("abort", () => void this.close(), { signal });
    if (stop?.aborted) void this.close();
  }

  async *play(conditions: Conditions, fixtures: readonly Fixture[]): AsyncGenerator<PlayedGame> {
    const { signal } = this.closing;
    for (let failures = 0; ;) {
      const verdict = await unlessAborted(this.tryOnce(conditions, fixtures), signal).catch(
        (error: unknown) => {
          signal.throwIfAborted();
          return error instanceof GameError ? error : { failure: `Redis says: ${messageOf(error)}` };
        },
      );
      if ("played" in verdict) return yield* verdict.played;
      if ("mistake" in verdict) throw new GameError(verdict.mistake);
      this.reporter.log.warn(verdict, "a batch is sent again");
      if ("failure" in verdict && ++failures === ATTEMPTS) {
        throw new HostError(
          `A batch failed ${ATTEMPTS} times on the queue. The last time, ${verdict.failure}`,
        );
      }
      for (const [hash] of bundlesFor(conditions, fixtures)) this.sentBundles.set(hash, false);
      await sleep(RETRY_MS * (1 + failures), undefined, { signal });
    }
  }

  close(): Promise<void> {
    return (this.closed ??= this.leave());
  }

  private tell(status: string, isProblem: boolean): void {
    if (status === this.lastStatus || this.closing.signal.aborted) return;
    this.lastStatus = status;
    this.reporter.notice(status);
    this.reporter.problem(isProblem ? status : undefined);
  }

  private async tryOnce(conditions: Conditions, fixtures: readonly Fixture[]): Promise<Verdict> {
    const jobId = `${this.id}-${++this.batches}`;
    const kept = { age: LEFTOVER_SECONDS };
    this.outstanding.set(jobId, () => undefined);
    const order = JSON.stringify(orderFor(conditions, fixtures));
    // Redis takes a connection's commands in order, so these need not be awaited one by one.
    await Promise.all([
      this.presence.renew("run", this.id),
      this.redis.set(orderKey(jobId), order, "EX", LEFTOVER_SECONDS),
      ...this.sendBundles(conditions, fixtures),
    ]);
    this.closing.signal.throwIfAborted();
    await this.queue.add("batch", { run: this.id }, { jobId, removeOnComplete: kept, removeOnFail: kept });

    const state = await this.endOf(jobId);
    const entry = await this.queue.getJob(jobId);
    await this.discard(jobId);
    this.outstanding.delete(jobId);
    if (!entry || state === "unknown") return { handedBack: "Redis has lost it" };
    return state === "failed"
      ? { failure: entry.failedReason }
      : judgeReply(conditions, fixtures, entry.returnvalue);
  }

  private discard(jobId: string): Promise<unknown> {
    return Promise.all([this.redis.del(orderKey(jobId)), this.queue.remove(jobId)]);
  }

  private sendBundles(conditions: Conditions, fixtures: readonly Fixture[]): Promise<unknown>[] {
    return bundlesFor(conditions, fixtures).flatMap(([hash, text]) => {
      if (this.sentBundles.get(hash)) return [];
      this.sentBundles.set(hash, true);
      return this.redis.set(bundleKey(hash), text(), "EX", LEFTOVER_SECONDS);
    });
  }

  private async endOf(jobId: string): Promise<"completed" | "failed" | "unknown"> {
    for (;;) {
      this.closing.signal.throwIfAborted();
      const woken = new Promise<void>((wake) => this.outstanding.set(jobId, wake));
      const state = await this.queue.getJobState(jobId);
      if (state === "completed" || state === "failed" || state === "unknown") return state;
      await Promise.race([woken, sleep(POLL_MS, undefined, { ref: false })]);
    }
  }

  /** Takes the students' code and the seed out of Redis. Workers drop the batches of a run that has left. */
  private async leave(): Promise<void> {
    this.closing.abort();
    this.reporter.problem(undefined);
    await briefly(
      Promise.all([
        this.presence.withdraw("run", this.id),
        ...[...this.outstanding.keys()].map((jobId) => this.discard(jobId)),
        ...[...this.sentBundles.keys()].map((hash) => this.redis.del(bundleKey(hash))),
      ]),
    );
    await briefly(Promise.all([this.events.close(), this.queue.close()]));
    this.redis.disconnect();
  }
}
