import { IdleCache } from "../../../sandbox/idle-cache.js";
import type { Engine } from "../../../sandbox/isolate/engine.js";
import { Guest } from "../../../sandbox/isolate/guest.js";
import { PlayerIsolate } from "../../../sandbox/isolate/player-isolate.js";
import { WarmContexts } from "../../../sandbox/isolate/warm-contexts.js";
import { markHeartbeat, markStep } from "../../../sandbox/process/mark.js";
import { at } from "../../games/lists.js";
import { drive } from "../../referee/drivers.js";
import { referee } from "../../referee/referee.js";
import { randomSeat } from "../../referee/seeds.js";
import type { Seat } from "../../referee/types.js";
import { IDLE_ISOLATES, TIDY_ABOVE_MB } from "../budgets.js";
import { addToLog, callsOf, emptyLog } from "../fixture.js";
import type { BatchResult, PlayBatch, Program } from "../protocol.js";
import type { Conditions, Fixture, PlayedGame, SeatLog } from "../types.js";
import { PreparedGames } from "./prepared-games.js";

/** Reading the resident size costs as much as a few moves. */
const TIDY_EVERY_MS = 5;

type Mark = (seat: number) => void;

interface Residence {
  isolate: PlayerIsolate;
  /** Absent for a player that gets fresh contexts. */
  warm: WarmContexts | undefined;
}

/** Plays whole games inside this process. That is fast, but any fault in them is only a suspicion. */
export class BatchPlayer {
  private readonly programs = new Map<string, Program>();
  private readonly idle = new IdleCache<Residence>(IDLE_ISOLATES, ({ isolate }) => isolate.dispose());
  private readonly prepared = new PreparedGames();
  private tidiedAt = 0;

  constructor(private readonly engine: Engine) {}

  play({ conditions, fixtures, newPlayers, namesSeats }: PlayBatch): BatchResult {
    for (const [key, program] of newPlayers) this.programs.set(key, program);
    const played: PlayedGame[] = [];
    for (const [index, fixture] of fixtures.entries()) {
      this.tidy();
      const mark = namesSeats ? (seat: number) => markStep(index, seat) : markHeartbeat;
      const game = this.playSoundly(conditions, fixture, mark);
      if (game.outcome.faults.length > 0)
        return { played, suspects: game.outcome.faults.map(({ seat }) => seat) };
      played.push(game);
    }
    return { played, suspects: [] };
  }

  private tidy(): void {
    if (performance.now() - this.tidiedAt < TIDY_EVERY_MS) return;
    if (process.memoryUsage.rss() > TIDY_ABOVE_MB * 2 ** 20) this.idle.clear();
    this.tidiedAt = performance.now();
  }

  /** A game that spoilt a warm context may have gone differently there, so it does not stand. */
  private playSoundly(conditions: Conditions, fixture: Fixture<string>, mark: Mark): PlayedGame {
    const first = this.playOne(conditions, fixture, mark, true);
    if (!first.logs.some((log) => log.hasSpoiltContext)) return first;
    const { outcome, logs } = this.playOne(conditions, fixture, mark, false);
    return {
      outcome,
      logs: logs.map((log, seat) => ({ ...log, hasSpoiltContext: at(first.logs, seat).hasSpoiltContext })),
    };
  }

  private playOne(
    conditions: Conditions,
    fixture: Fixture<string>,
    mark: Mark,
    mayBeWarm: boolean,
  ): PlayedGame {
    const { limits } = conditions;
    const prepared = this.prepared.get(conditions, fixture);
    const logs = fixture.players.map(emptyLog);
    const leases: { key: string; residence: Residence; guest: Guest; log: SeatLog }[] = [];

    const seats = fixture.players.map((player, position): Seat => {
      const seat = position + 1;
      if (player === null) return randomSeat(fixture.seed, seat);
      const key = `${limits.memoryMb} ${player}`;
      const residence = this.idle.take(key) ?? this.moveIn(player, limits.memoryMb);
      const { isolate } = residence;
      const warm = mayBeWarm ? residence.warm : undefined;
      const setup = prepared.setupFor(seat);
      const lease = warm && (() => warm.lease(setup.routines, fixture.seed, prepared.seats));
      const guest = new Guest(isolate, setup, limits, () => mark(seat), lease);
      const log = at(logs, position);
      leases.push({ key, residence, guest, log });
      return sandboxedSeat(guest, log);
    });
    const outcome = drive(referee(prepared), seats);

    for (const { key, residence, guest, log } of leases) {
      guest.close();
      if (mayBeWarm && residence.warm?.wasSpoilt) log.hasSpoiltContext = true;
      if (!residence.isolate.isDisposed) this.idle.put(key, residence);
    }
    return { outcome, logs };
  }

  private moveIn(player: string, memoryMb: number): Residence {
    const program = this.programs.get(player);
    if (!program) throw new RangeError(`The code of ${player} was never sent`);
    const isolate = new PlayerIsolate(this.engine, program.code, memoryMb);
    return { isolate, warm: program.mode === "warm" ? new WarmContexts(isolate) : undefined };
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
