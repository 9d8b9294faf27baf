import { ProcessDeath } from "../../sandbox/process/death.js";
import type { Call, Failure } from "../../sandbox/types.js";
import { driveAsync } from "../referee/drivers.js";
import { referee } from "../referee/referee.js";
import { randomSeat } from "../referee/seeds.js";
import type { AsyncSeat, Reply, Request, SeatFault } from "../referee/types.js";
import { explainFailure, locateLimit } from "./explain.js";
import { addToLog, callsOf, emptyLog, prepare, type PreparedGame } from "./fixture.js";
import type { Processes } from "./processes.js";
import { RemoteGuest } from "./remote-guest.js";
import type { Conditions, Entrant, Fixture, PlayedGame } from "./types.js";

/**
 * Plays a game again in which the seats `firstSuspects` faulted, each of them in a process of its own.
 *
 * In a shared process, one player can swell the heap and return, so that its neighbour dies. A fault therefore
 * counts only when a suspect repeats it alone. If another seat faults meanwhile, it becomes a suspect too and
 * the game is played once more. The last game stands, with or without faults.
 */
export async function confirmFaults(
  processes: Processes,
  conditions: Conditions,
  fixture: Fixture,
  firstSuspects: readonly number[],
): Promise<PlayedGame> {
  const suspects = new Set(firstSuspects);
  for (;;) {
    const play = new SeparatedGame(processes, conditions, fixture, suspects);
    const { game, faulted } = await play.run();
    const newSuspects = faulted.filter((seat) => !suspects.has(seat));
    if (game && newSuspects.length === 0) return play.withLimitsLocated(game);
    for (const seat of newSuspects) suspects.add(seat);
  }
}

/** A game that is refereed here, with the suspects in solitary processes and the others in the shared one. */
class SeparatedGame {
  private readonly prepared: PreparedGame;
  private readonly programs = new Map<number, ProgramSeat>();

  constructor(
    private readonly processes: Processes,
    private readonly conditions: Conditions,
    private readonly fixture: Fixture,
    private readonly suspects: ReadonlySet<number>,
  ) {
    this.prepared = prepare(conditions, fixture);
  }

  /** There is no game if the shared process died. */
  async run(): Promise<{ game?: PlayedGame; faulted: number[] }> {
    try {
      const seats = this.fixture.players.map((player, index) => this.seat(player, index + 1));
      const outcome = await driveAsync(referee(this.prepared), seats);
      const logs = seats.map((_, index) => this.programs.get(index + 1)?.log ?? emptyLog());
      return { game: { outcome, logs }, faulted: outcome.faults.map(({ seat }) => seat) };
    } catch (error) {
      if (!(error instanceof ProcessDeath) || !error.isBlamedOnMark) throw error;
      return { faulted: [error.mark.place[1]] };
    } finally {
      await this.release();
    }
  }

  async withLimitsLocated(game: PlayedGame): Promise<PlayedGame> {
    const faults: SeatFault[] = [];
    for (const seatFault of game.outcome.faults) faults.push(await this.located(seatFault));
    return { ...game, outcome: { ...game.outcome, faults } };
  }

  private async located(seatFault: SeatFault): Promise<SeatFault> {
    const program = this.programs.get(seatFault.seat);
    if (program?.failure?.kind !== "limit" || program.failure.during !== undefined) return seatFault;
    const { player, deliveries, failure } = program;
    const process = this.processes.takeSolitary(player);
    try {
      const { place, log } = await locateLimit(new RemoteGuest(process, program.guest.plan), deliveries);
      // The killed process took its last lines with it.
      if (log.console.length > program.log.console.length) program.log.console = log.console;
      const fault = explainFailure({ ...failure, ...place }, deliveries.at(-1) ?? [], player.bundle);
      return { ...seatFault, fault: { ...fault, table: seatFault.fault.table } };
    } finally {
      await process.kill();
    }
  }

  private seat(player: Entrant | null, seat: number): AsyncSeat {
    if (player === null) return randomSeat(this.fixture.seed, seat);
    const process = this.suspects.has(seat) ? this.processes.takeSolitary(player) : this.processes.shared();
    const plan = {
      seat,
      code: player.bundle.code,
      setup: this.prepared.setupFor(seat),
      limits: this.conditions.limits,
    };
    const program = new ProgramSeat(player, new RemoteGuest(process, plan));
    this.programs.set(seat, program);
    return program;
  }

  private async release(): Promise<void> {
    for (const { player, guest, failure } of this.programs.values()) {
      // What it took may stay with the process, and count against its next game.
      if (failure?.kind === "limit") await guest.process.kill();
      await guest.process.closeSeats(this.conditions.limits);
      if (guest.process.use === "solitary") this.processes.returnSolitary(player, guest.process);
    }
  }
}

class ProgramSeat implements AsyncSeat {
  readonly log = emptyLog();
  readonly deliveries: (readonly Call[])[] = [];
  failure: Failure | undefined;

  constructor(
    readonly player: Entrant,
    readonly guest: RemoteGuest,
  ) {}

  async respond(request: Request): Promise<Reply> {
    const calls = callsOf(request);
    this.deliveries.push(calls);
    const delivery = await this.guest.deliver(calls);
    addToLog(this.log, delivery);
    this.failure = delivery.failure;
    if (delivery.failure) return { fault: explainFailure(delivery.failure, calls, this.player.bundle) };
    return { answer: delivery.answer };
  }
}
