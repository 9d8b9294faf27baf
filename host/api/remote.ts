import type { Call } from "../../sandbox/types.js";
import { at, times } from "../base/lists.js";
import type { Wire } from "../engine/public/wire.js";
import type { Reply } from "../engine/types.js";
import type { Channel } from "../runner/tcp/channel.js";
import { type Conversation, converse } from "../runner/tcp/offer.js";
import { prepare } from "../runner/fixture.js";
import type { ProgramSeat } from "../runner/local/program-seat.js";
import { UsageError } from "../base/usage-error.js";
import { hasCode } from "../players/house.js";
import type { Player } from "../players/player.js";
import type { SandboxedWorker } from "../runner/local/sandboxed-worker.js";
import type { Share } from "../runner/share.js";
import { secretSeed } from "../base/secret-seed.js";
import type { Job } from "../contest/job.js";
import { conditionsOf } from "../contest/settings/settings.js";
import { admit, requireWire } from "./one-game.js";
import type { CheckResult } from "./results.js";

export interface RemoteOptions {
  team?: string;
  /** What the player signs up as. Default: its team. */
  name?: string;
  /** What its `Math.random` follows from. Default: a random one for each connection. */
  seed?: string;
  strict?: boolean;
}

/** A sandboxed player that answers hosts over its game's protocol. Each connection is a game of its own. */
export class OfferedPlayer {
  private readonly share: Share;
  private readonly worker: SandboxedWorker;

  private constructor(
    private readonly job: Job,
    private readonly wire: Wire,
    private readonly player: Player,
    private readonly options: RemoteOptions,
  ) {
    this.share = job.pool.openShare("live");
    this.worker = this.share.seatWorker(job.settings.limits);
  }

  static async admit(job: Job, name: string, options: RemoteOptions): Promise<OfferedPlayer | CheckResult> {
    const wire = requireWire(job);
    const admitted = await admit(job, [name], { team: options.team });
    if (!Array.isArray(admitted)) return admitted;
    if (!admitted.every(hasCode))
      throw new UsageError(`The referee plays for ${name} in this game, so it cannot be a remote player.`);
    return new OfferedPlayer(job, wire, at(admitted, 0), options);
  }

  get name(): string {
    return this.options.name ?? this.player.team;
  }

  /** Plays until either end stops, and closes the channel. */
  async answer(channel: Channel): Promise<Conversation> {
    const { job, wire, name } = this;
    // Made at the first call, so that a connection that says nothing costs no process.
    let seat: ProgramSeat | undefined;
    let linesShown = 0;
    const deliver = async (call: Call): Promise<Reply> => {
      seat ??= this.takeSeat();
      const { answer, fault } = await seat.deliver([call]);
      const reply = { answer, fault: fault && (await seat.located(fault)) };
      for (const line of seat.log.console.slice(linesShown)) job.notice(`${name}: ${line}`);
      linesShown = seat.log.console.length;
      return reply;
    };
    try {
      const isStrict = this.options.strict ?? false;
      const ended = await converse(channel, {
        wire,
        name,
        isStrict,
        deliver,
        notice: (text) => job.notice(text),
      });
      // An answer that the protocol cannot carry is the one fault that `deliver` does not see.
      return seat && ended.fault?.kind === "no-play"
        ? { ...ended, fault: await seat.located(ended.fault) }
        : ended;
    } finally {
      channel.close();
      await seat?.release();
    }
  }

  close(): Promise<void> {
    return this.share.close();
  }

  /** No protocol tells a player its seat, so it gets what the first seat at the smallest table would. */
  private takeSeat(): ProgramSeat {
    const conditions = conditionsOf(this.job.game, this.job.settings);
    const players = times(this.job.game.seatRange(conditions.rules).min, () => null);
    const setup = prepare(conditions, { seed: this.options.seed ?? secretSeed(), players }).setupFor(1);
    return this.worker.seat("solitary", this.player, { seat: 1, setup, limits: conditions.limits });
  }
}
