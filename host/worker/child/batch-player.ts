import { IdleCache } from "../../../sandbox/idle-cache.js";
import type { Engine } from "../../../sandbox/isolate/engine.js";
import { Guest } from "../../../sandbox/isolate/guest.js";
import { PlayerIsolate } from "../../../sandbox/isolate/player-isolate.js";
import { markStep } from "../../../sandbox/process/mark.js";
import { at } from "../../games/lists.js";
import { drive } from "../../referee/drivers.js";
import { referee } from "../../referee/referee.js";
import { randomSeat } from "../../referee/seeds.js";
import type { Seat } from "../../referee/types.js";
import { TIDY_ABOVE_MB } from "../budgets.js";
import { addToLog, callsOf, emptyLog, prepare } from "../fixture.js";
import type { BatchResult, PlayBatch } from "../protocol.js";
import type { Conditions, Fixture, PlayedGame, SeatLog } from "../types.js";

const IDLE_ISOLATES = 32;

/** Plays whole games inside this process. That is fast, but any fault in them is only a suspicion. */
export class BatchPlayer {
  private readonly code = new Map<string, string>();
  private readonly idle = new IdleCache<PlayerIsolate>(IDLE_ISOLATES, (isolate) => isolate.dispose());

  constructor(private readonly engine: Engine) {}

  play({ conditions, fixtures, newCode }: PlayBatch): BatchResult {
    for (const [key, code] of newCode) this.code.set(key, code);
    const played: PlayedGame[] = [];
    for (const [index, fixture] of fixtures.entries()) {
      if (process.memoryUsage.rss() > TIDY_ABOVE_MB * 2 ** 20) this.idle.clear();
      const game = this.playOne(conditions, fixture, index);
      if (game.outcome.faults.length > 0)
        return { played, suspects: game.outcome.faults.map(({ seat }) => seat) };
      played.push(game);
    }
    return { played, suspects: [] };
  }

  private playOne(conditions: Conditions, fixture: Fixture<string>, index: number): PlayedGame {
    const { limits } = conditions;
    const prepared = prepare(conditions, fixture);
    const logs = fixture.players.map(emptyLog);
    const leases: { key: string; isolate: PlayerIsolate; guest: Guest }[] = [];

    const seats = fixture.players.map((player, position): Seat => {
      const seat = position + 1;
      if (player === null) return randomSeat(fixture.seed, seat);
      const key = `${limits.memoryMb} ${player}`;
      const isolate =
        this.idle.take(key) ?? new PlayerIsolate(this.engine, this.codeOf(player), limits.memoryMb);
      const guest = new Guest(isolate, prepared.setupFor(seat), limits, () => markStep(index, seat));
      leases.push({ key, isolate, guest });
      return sandboxedSeat(guest, at(logs, position));
    });
    const outcome = drive(referee(prepared), seats);

    for (const { key, isolate, guest } of leases) {
      guest.close();
      if (!isolate.isDisposed) this.idle.put(key, isolate);
    }
    return { outcome, logs };
  }

  private codeOf(player: string): string {
    const code = this.code.get(player);
    if (code === undefined) throw new RangeError(`The code of ${player} was never sent`);
    return code;
  }
}

function sandboxedSeat(guest: Guest, log: SeatLog): Seat {
  return {
    respond(request) {
      const delivery = guest.deliver(callsOf(request));
      addToLog(log, delivery);
      return { answer: delivery.answer, fault: delivery.failure };
    },
  };
}
