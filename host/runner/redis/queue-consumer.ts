import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { Worker as BullWorker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../../../sandbox/host-error.js";
import type { Bundle } from "../../../sandbox/types.js";
import { collect } from "../../base/in-order.js";
import { at } from "../../base/lists.js";
import { GameError } from "../../engine/game-error.js";
import type { Game } from "../../engine/game.js";
import { storedGame } from "../../games/stored-game.js";
import { type Player, storedBundle } from "../../players/player.js";
import type { Pool } from "../pool.js";
import type { Reporter } from "../reporter.js";
import type { Share } from "../share.js";
import { connect, refusalOf } from "./connection.js";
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
import { briefly, repeatUntilAborted } from "./waiting.js";

/** A batch whose worker has been silent for about this long goes to another. No game runs in this process. */
const LOCK_MS = 6000;
const STALL_CHECK_MS = 2000;
const MAX_STALLS = 5;

/** What `cardroom worker` runs. It plays batches in this machine's pool, for any run of its own release. */
export class QueueConsumer {
  readonly id = `${hostname()}-${randomBytes(3).toString("hex")}`;
  games = 0;
  private readonly closing = new AbortController();
  private readonly redis: Redis;
  private readonly presence: Presence;
  private readonly consumer: BullWorker<Ticket, Reply>;
  private readonly bundles = new Map<string, Bundle>();
  private readonly packages = new Map<string, Game>();
  /** By run. */
  private readonly shares = new Map<string, Share>();
  private lastRefusal: string | undefined;
  private knownRuns = new Set<string>();

  constructor(
    url: string,
    private readonly pool: Pool,
    private readonly reporter: Reporter,
  ) {
    const tell = (text: string): void => reporter.notice(text);
    this.redis = connect(url, { lost: tell, back: tell });
    this.presence = new Presence(this.redis);
    const onError = (error: unknown): void => {
      reporter.log.debug({ err: error }, "the queue failed");
      const refusal = refusalOf(error);
      if (refusal && refusal !== this.lastRefusal) tell((this.lastRefusal = refusal));
    };
    this.consumer = new BullWorker<Ticket, Reply>(QUEUE_NAME, ({ id = "", data }) => this.serve(id, data), {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: pool.cores,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: HEARTBEAT_MS,
    }).on("error", onError);
    void repeatUntilAborted(() => this.heartbeat(), {
      everyMs: HEARTBEAT_MS,
      signal: this.closing.signal,
      onError,
    });
  }

  /** The batches under way are handed back, for other workers. */
  async close(): Promise<void> {
    this.closing.abort();
    const drained = this.consumer.close();
    await Promise.all([...this.shares.keys()].map((run) => this.leave(run)));
    await briefly(Promise.all([drained, this.presence.withdraw("worker", this.id)]));
    this.redis.disconnect();
  }

  private async serve(batchId: string, { run }: Ticket): Promise<Reply> {
    const text = (await this.presence.has("run", run)) ? await this.redis.get(orderKey(batchId)) : null;
    if (text === null) return { handedBack: "its run or its order is not in Redis" };
    const order = JSON.parse(text) as Order;
    const players = await this.fetch(order.players);
    const game = await this.fetchGame(order.conditions.game);
    if (!players || !game) return { handedBack: "a bundle is not in Redis" };
    if (this.closing.signal.aborted) return { handedBack: `worker ${this.id} is stopping` };

    const fixtures = order.games.map(({ seats, ...fixture }) => ({
      ...fixture,
      players: seats.map((place) => (place === null ? null : at(players, place))),
    }));
    const share = this.shares.get(run) ?? this.pool.openShare("tournament");
    this.shares.set(run, share);
    try {
      const played = await collect(share.play({ ...order.conditions, game }, fixtures));
      this.games += played.length;
      const results = played.map(({ outcome, logs }) => ({ outcome, cpuMs: logs.map(({ cpuMs }) => cpuMs) }));
      return { worker: this.id, games: results } as Reply;
    } catch (error) {
      if (share.signal.aborted) return { handedBack: `worker ${this.id} was interrupted` };
      this.reporter.notice(`A batch failed: ${messageOf(error)}`);
      if (error instanceof GameError) return { mistake: error.mistake };
      throw new Error(`worker ${this.id} said: ${messageOf(error)}`, { cause: error });
    }
  }

  private async fetchGame(hash: string): Promise<Game | undefined> {
    const game = this.packages.get(hash) ?? storedGame((await this.redis.get(bundleKey(hash))) ?? "", hash);
    if (game) this.packages.set(hash, game);
    return game;
  }

  /** Undefined if a bundle is missing, or is not the one that its hash names. */
  private async fetch(listed: Order["players"]): Promise<Player[] | undefined> {
    const players: Player[] = [];
    for (const player of listed) {
      const { bundleHash } = player;
      const bundle =
        this.bundles.get(bundleHash) ??
        storedBundle((await this.redis.get(bundleKey(bundleHash))) ?? "", bundleHash);
      if (!bundle) return undefined;
      this.bundles.set(bundleHash, bundle);
      players.push({ ...player, bundle, sourceHash: "" });
    }
    return players;
  }

  private async heartbeat(): Promise<void> {
    await this.presence.renew("worker", this.id);
    // Taken first, since a run that begins during the reading may be missing from it.
    const served = [...this.shares.keys()];
    const runs = await this.presence.read("run");
    for (const { release } of runs.filter(({ id }) => !this.knownRuns.has(id))) {
      this.reporter.notice(
        release === RELEASE
          ? "A run has begun."
          : `Refusing a run of ${release}: this is ${RELEASE}, which might play its games differently.`,
      );
    }
    this.knownRuns = new Set(runs.map(({ id }) => id));
    for (const run of served) if (!this.knownRuns.has(run)) await this.leave(run);
  }

  /** Between runs, it keeps neither processes nor anyone's code. */
  private async leave(run: string): Promise<void> {
    const share = this.shares.get(run);
    this.shares.delete(run);
    if (this.shares.size === 0) this.bundles.clear();
    await share?.close();
  }
}
