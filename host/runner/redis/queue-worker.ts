import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { Worker as Consumer } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../../../sandbox/host-error.js";
import type { Bundle } from "../../../sandbox/types.js";
import { at } from "../../base/lists.js";
import { sha256 } from "../../players/player.js";
import { collect } from "../../base/in-parallel.js";
import type { Player } from "../types.js";
import { Worker } from "../local/worker.js";
import type { Reporter } from "./coordinator.js";
import {
  bundleKey,
  type Order,
  orderKey,
  PREFIX,
  QUEUE_NAME,
  RELEASE,
  type Reply,
  type Ticket,
} from "./messages.js";
import { HEARTBEAT_MS, Presence } from "./presence.js";
import { connect } from "./redis.js";
import { briefly, repeatUntilAborted } from "./waiting.js";

/** A batch whose worker has been silent for about this long goes to another. No game runs in this process. */
const LOCK_MS = 6000;
const STALL_CHECK_MS = 2000;
const MAX_STALLS = 5;

/** Plays batches from the queue, for any run of its own release, until it is closed. */
export class QueueWorker {
  readonly id = `${hostname()}-${randomBytes(3).toString("hex")}`;
  games = 0;
  private readonly closing = new AbortController();
  private readonly redis: Redis;
  private readonly presence: Presence;
  private readonly consumer: Consumer<Ticket, Reply>;
  private readonly bundles = new Map<string, Bundle>();
  private readonly idle: Worker[] = [];
  /** With the run that each is playing for. */
  private readonly busy = new Map<Worker, string>();
  private knownRuns = new Set<string>();

  constructor(
    url: string,
    cores: number,
    private readonly reporter: Reporter,
  ) {
    this.redis = connect(url, (text) => reporter.notice(text));
    this.presence = new Presence(this.redis);
    const onError = (error: unknown): void => reporter.log.debug({ err: error }, "the queue failed");
    this.consumer = new Consumer<Ticket, Reply>(QUEUE_NAME, ({ id = "", data }) => this.serve(id, data), {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: cores,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: HEARTBEAT_MS,
    }).on("error", onError);
    void repeatUntilAborted(() => this.beat(), {
      everyMs: HEARTBEAT_MS,
      signal: this.closing.signal,
      onError,
    });
  }

  /** The batches under way are handed back, for other workers. */
  async close(): Promise<void> {
    this.closing.abort();
    const drained = this.consumer.close();
    await Promise.all([...this.busy.keys()].map((worker) => this.interrupt(worker)));
    await this.rest();
    await briefly(Promise.all([drained, this.presence.withdraw("worker", this.id)]));
    this.redis.disconnect();
  }

  private async serve(jobId: string, { run }: Ticket): Promise<Reply> {
    const order = (await this.presence.has("run", run)) ? await this.redis.get(orderKey(jobId)) : null;
    if (order === null) return { handedBack: "its run or its order is not in Redis" };
    const { conditions, players, games } = JSON.parse(order) as Order;
    const entrants = await this.fetch(players);
    if (!entrants) return { handedBack: "a bundle is not in Redis" };
    if (this.closing.signal.aborted) return { handedBack: `worker ${this.id} is stopping` };
    const fixtures = games.map(({ seed, seats }) => ({
      seed,
      players: seats.map((place) => (place === null ? null : at(entrants, place))),
    }));

    const worker = this.idle.pop() ?? new Worker(this.reporter.log);
    this.busy.set(worker, run);
    try {
      const played = await collect(worker.play(conditions, fixtures));
      if (this.busy.delete(worker)) this.idle.push(worker);
      this.games += played.length;
      const results = played.map(({ outcome, logs }) => ({ outcome, cpuMs: logs.map(({ cpuMs }) => cpuMs) }));
      return { worker: this.id, games: results } as Reply;
    } catch (error) {
      if (!this.busy.has(worker)) return { handedBack: `worker ${this.id} was interrupted` };
      await this.interrupt(worker);
      this.reporter.notice(`A batch failed: ${messageOf(error)}`);
      throw new Error(`worker ${this.id} said: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Undefined if a bundle is missing, or is not the one that its hash names. */
  private async fetch(players: Order["players"]): Promise<Player[] | undefined> {
    const entrants: Player[] = [];
    for (const player of players) {
      let bundle = this.bundles.get(player.bundleHash);
      if (!bundle) {
        const text = await this.redis.get(bundleKey(player.bundleHash));
        if (text === null || sha256(text) !== player.bundleHash) return undefined;
        this.bundles.set(player.bundleHash, (bundle = JSON.parse(text) as Bundle));
      }
      entrants.push({ ...player, bundle, sourceHash: "" });
    }
    return entrants;
  }

  private async beat(): Promise<void> {
    await this.presence.post("worker", this.id);
    const playing = [...this.busy];
    const runs = await this.presence.read("run");
    for (const { release } of runs.filter(({ id }) => !this.knownRuns.has(id))) {
      this.reporter.notice(
        release === RELEASE
          ? "A run has begun."
          : `Refusing a run of ${release}: this is ${RELEASE}, which might play its games differently.`,
      );
    }
    this.knownRuns = new Set(runs.map(({ id }) => id));
    for (const [worker, run] of playing) {
      if (!this.knownRuns.has(run) && this.busy.get(worker) === run) await this.interrupt(worker);
    }
    if (runs.length === 0) await this.rest();
  }

  private interrupt(worker: Worker): Promise<void> {
    this.busy.delete(worker);
    return worker.close();
  }

  /** Between runs, it keeps neither processes nor anyone's code. */
  private async rest(): Promise<void> {
    this.bundles.clear();
    await Promise.all(this.idle.splice(0).map((worker) => worker.close()));
  }
}
