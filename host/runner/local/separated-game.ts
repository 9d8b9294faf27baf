import { driveAsync } from "../../engine/drivers.js";
import { referee } from "../../engine/referee.js";
import { randomSeat } from "../../engine/seeds.js";
import type { AsyncSeat, SeatFault } from "../../engine/types.js";
import { emptyLog, prepare } from "../fixture.js";
import type { Processes } from "./processes.js";
import { ProgramSeat } from "./program-seat.js";
import type { Conditions, Fixture, PlayedGame } from "../types.js";

export interface Separation {
  /** Whether that seat's player has a process to itself. The others share one. */
  isAlone: (seat: number) => boolean;
  /** Who sits where the fixture has no player. By default, an opponent that plays at random. */
  outsiders?: ReadonlyMap<number, AsyncSeat>;
}

/** A game that is refereed in this process, while its players run in others. */
export class SeparatedGame {
  private readonly programs = new Map<number, ProgramSeat>();

  constructor(
    private readonly processes: Processes,
    private readonly conditions: Conditions,
    private readonly fixture: Fixture,
  ) {}

  /** Rejects with `ProcessDeath` if the shared process dies. */
  async play({ isAlone, outsiders }: Separation): Promise<PlayedGame> {
    const { processes, conditions, fixture, programs } = this;
    const prepared = prepare(conditions, fixture);
    try {
      const seats = fixture.players.map((player, index) => {
        const seat = index + 1;
        if (player === null) return outsiders?.get(seat) ?? randomSeat(fixture.seed, seat);
        const plan = { seat, setup: prepared.setupFor(seat), limits: conditions.limits };
        const program = new ProgramSeat(processes, isAlone(seat) ? "solitary" : "shared", player, plan);
        programs.set(seat, program);
        return program;
      });
      const outcome = await driveAsync(referee(prepared), seats);
      return { outcome, logs: seats.map((_, index) => programs.get(index + 1)?.log ?? emptyLog()) };
    } finally {
      for (const program of programs.values()) await program.release();
    }
  }

  async withFaultsLocated(game: PlayedGame): Promise<PlayedGame> {
    const faults: SeatFault[] = [];
    for (const each of game.outcome.faults) {
      faults.push({
        ...each,
        fault: (await this.programs.get(each.seat)?.located(each.fault)) ?? each.fault,
      });
    }
    return { ...game, outcome: { ...game.outcome, faults } };
  }
}
