import type { Logger } from "pino";
import { HostError } from "../../../sandbox/host-error.js";
import { ProcessDeath } from "../../../sandbox/process/death.js";
import { workingBubblewrap } from "../../../sandbox/process/bubblewrap.js";
import { at } from "../../base/lists.js";
import type { AsyncSeat } from "../../engine/types.js";
import { withCodeOnly } from "../fixture.js";
import { confirmFaults } from "./confirm.js";
import { Processes } from "./processes.js";
import { ProgramSeat } from "./program-seat.js";
import type { BatchResult } from "./protocol.js";
import type { InstancePlan } from "./instance-proxy.js";
import { SeparatedGame } from "./separated-game.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Fixture, PlayedGame, Worker } from "../types.js";
import type { InTurn, WorkerProcess } from "./worker-process.js";

/** How often work is begun whose process keeps ending through no player's doing. */
const ATTEMPTS = 4;

export interface WorkerOptions {
  log: Logger;
  /** Above this resident size, its shared process drops idle isolates. */
  cacheMb: number;
  /** For a worker whose caller does not hold a turn for it. */
  inTurn?: InTurn;
}

/** Plays games in confined processes, whatever the players do. */
export class SandboxedWorker implements Worker {
  private hasLostProcess = false;

  constructor(
    private readonly options: WorkerOptions,
    private readonly processes = new Processes(options.inTurn),
  ) {
    options.log.debug(
      { bubblewrap: workingBubblewrap() ?? false, node: process.version },
      "worker confinement",
    );
  }

  get residentMb(): number {
    return this.processes.residentMb;
  }

  async playSome(
    conditions: Conditions,
    fixtures: readonly Fixture[],
    sliceMs: number,
  ): Promise<PlayedGame[]> {
    const { played, suspects } = await this.withRetries(() => this.firstPlays(conditions, fixtures, sliceMs));
    if (suspects.length === 0) return played;

    const fixture = at(fixtures, played.length);
    const game = await this.withRetries(() => confirmFaults(this.processes, conditions, fixture, suspects));
    for (const seat of suspects) {
      const isConfirmed = game.outcome.faults.some((fault) => fault.seat === seat);
      const about = { team: fixture.players[seat - 1]?.team, seat };
      this.options.log.info(
        about,
        isConfirmed ? "fault confirmed" : "fault not repeated, so the second game stands",
      );
    }
    return [...played, game];
  }

  async playIfFaultless(
    conditions: Conditions,
    fixtures: readonly Fixture[],
  ): Promise<PlayedGame[] | undefined> {
    const { played, suspects } = await this.withRetries(() => this.firstPlays(conditions, fixtures));
    return suspects.length === 0 ? played : undefined;
  }

  /**
   * A game with outsiders, such as remote players, who sit where the fixture has nobody. It cannot be repeated to
   * confirm a fault, so each player has a process to itself from the start.
   */
  async playWith(
    outsiders: ReadonlyMap<number, AsyncSeat>,
    conditions: Conditions,
    fixture: Fixture,
  ): Promise<PlayedGame> {
    const separated = new SeparatedGame(this.processes, conditions, withCodeOnly(fixture));
    return separated.withFaultsLocated(await separated.play({ isAlone: () => true, outsiders }));
  }

  /** A seat for a game that somebody else referees. It lasts until it is released, or the worker is closed. */
  seat(use: WorkerProcess["use"], player: Player, plan: Omit<InstancePlan, "code">): ProgramSeat {
    return new ProgramSeat(this.processes, use, player, plan);
  }

  close(): Promise<void> {
    return this.processes.close();
  }

  private async firstPlays(
    conditions: Conditions,
    fixtures: readonly Fixture[],
    sliceMs = Infinity,
  ): Promise<BatchResult> {
    const { log, cacheMb } = this.options;
    // Warm players have come through a rehearsal, so they are spared the cost of marks until a process dies.
    const marksSeats =
      this.hasLostProcess ||
      fixtures.some(({ players }) => players.some((player) => player?.mode !== "warm"));
    try {
      return await this.processes.shared().play(conditions, fixtures, { marksSeats, sliceMs, cacheMb });
    } catch (error) {
      if (error instanceof ProcessDeath && !marksSeats) {
        this.hasLostProcess = true;
        return this.firstPlays(conditions, fixtures, sliceMs);
      }
      if (!(error instanceof ProcessDeath) || !error.isBlamedOnMark) throw error;
      const [index, seat] = error.mark.place;
      log.info(
        { cause: error.cause, team: at(fixtures, index).players[seat - 1]?.team },
        "worker process died",
      );
      // The games before the fatal one died with the process.
      const before =
        index === 0
          ? { played: [], suspects: [] }
          : await this.firstPlays(conditions, fixtures.slice(0, index));
      return before.suspects.length > 0 ? before : { played: before.played, suspects: [seat] };
    }
  }

  private async withRetries<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ProcessDeath)) throw error;
        this.options.log.debug(
          { attempt, cause: error.cause },
          "worker process ended through no player's doing",
        );
        if (attempt === ATTEMPTS) {
          throw new HostError(
            `Worker processes keep ending. Is the machine short of memory? ${error.message}`,
          );
        }
      }
    }
  }
}
