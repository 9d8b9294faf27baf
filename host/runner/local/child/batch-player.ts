import { IdleCache } from "../../../../sandbox/idle-cache.js";
import type { Engine } from "../../../../sandbox/isolate/engine.js";
import { Instance } from "../../../../sandbox/isolate/instance.js";
import { PlayerIsolate } from "../../../../sandbox/isolate/player-isolate.js";
import { WarmContexts } from "../../../../sandbox/isolate/warm-contexts.js";
import { markHeartbeat, markStep } from "../../../../sandbox/process/mark.js";
import { residentMb } from "../../../../sandbox/process/resident.js";
import type { Limits } from "../../../../sandbox/types.js";
import { at } from "../../../base/lists.js";
import { drive } from "../../../engine/drivers.js";
import { GameError, type Mistake } from "../../../engine/game-error.js";
import type { Game } from "../../../engine/game.js";
import { referee } from "../../../engine/referee.js";
import { randomSeat } from "../../../engine/seeds.js";
import type { Seat } from "../../../engine/types.js";
import { gameFromText } from "../../../games/stored-game.js";
import { IDLE_ISOLATES } from "../budgets.js";
import { addToLog, callsOf, emptyLog } from "../../fixture.js";
import type { BatchResult, PlayBatch, Program } from "../protocol.js";
import type { Conditions, Fixture, PlayedGame, SeatLog } from "../../types.js";
import { PreparedGames } from "./prepared-games.js";

/** Reading the resident size costs as much as a few moves. */
const TRIM_EVERY_MS = 5;

type Mark = (seat: number) => void;

interface CachedIsolate {
  isolate: PlayerIsolate;
  /** Absent for a player that gets fresh contexts. */
  warm: WarmContexts | undefined;
}

/** Plays whole games inside this process. That is fast, but a fault here may be a neighbour's doing, so it does not count yet. */
export class BatchPlayer {
  private readonly games = new Map<string, Game>();
  private readonly programs = new Map<string, Program>();
  private readonly idle = new IdleCache<CachedIsolate>(IDLE_ISOLATES, ({ isolate }) => isolate.dispose());
  private readonly prepared = new PreparedGames();
  private trimmedAt = 0;

  constructor(private readonly engine: Engine) {}

  play(batch: PlayBatch): BatchResult | { mistake: Mistake } {
    const { conditions, newGame, newPlayers } = batch;
    for (const [key, program] of newPlayers) this.programs.set(key, program);
    if (newGame !== undefined) this.games.set(conditions.game, gameFromText(newGame));
    const game = this.games.get(conditions.game);
    if (!game) throw new RangeError(`The game ${conditions.game} was never sent`);
    try {
      return this.playAll({ ...conditions, game }, batch);
    } catch (error) {
      if (error instanceof GameError) return { mistake: error.mistake };
      throw error;
    }
  }

  private playAll(
    conditions: Conditions,
    { fixtures, marksSeats, sliceMs, cacheMb }: PlayBatch,
  ): BatchResult {
    const sliceEnd = performance.now() + sliceMs;
    const played: PlayedGame[] = [];
    for (const [index, fixture] of fixtures.entries()) {
      this.trimCache(cacheMb);
      const mark = marksSeats ? (seat: number) => markStep(index, seat) : markHeartbeat;
      const game = this.playSoundly(conditions, fixture, mark);
      if (game.outcome.faults.length > 0)
        return { played, suspects: game.outcome.faults.map(({ seat }) => seat) };
      played.push(game);
      if (performance.now() > sliceEnd) break;
    }
    return { played, suspects: [] };
  }

  private trimCache(cacheMb: number): void {
    if (performance.now() - this.trimmedAt < TRIM_EVERY_MS) return;
    if (residentMb() > cacheMb) this.idle.clear();
    this.trimmedAt = performance.now();
  }

  /** A player that changed a warm context, or was refused a change, might play otherwise in a fresh one. So it does. */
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
    const logs = fixture.players.map(() => emptyLog(conditions));
    const leases: { key: string; cached: CachedIsolate; instance: Instance; log: SeatLog }[] = [];

    const seats = fixture.players.map((player, position): Seat => {
      const seat = position + 1;
      if (player === null) return randomSeat(fixture.seed, seat);
      const key = `${limits.memoryMb} ${player}`;
      const cached = this.idle.take(key) ?? this.newIsolate(player, limits);
      const { isolate } = cached;
      const warm = mayBeWarm ? cached.warm : undefined;
      const setup = prepared.setupFor(seat);
      const lease = warm && (() => warm.lease(setup.routines, fixture.seed, prepared.seats));
      const instance = new Instance(isolate, setup, limits, () => mark(seat), lease);
      const log = at(logs, position);
      leases.push({ key, cached, instance, log });
      return sandboxedSeat(instance, log);
    });
    const outcome = drive(referee(prepared), seats);

    for (const { key, cached, instance, log } of leases) {
      instance.close();
      if (mayBeWarm && cached.warm?.wasSpoilt) log.hasSpoiltContext = true;
      if (!cached.isolate.isDisposed) this.idle.put(key, cached);
    }
    return { outcome, logs };
  }

  private newIsolate(player: string, limits: Limits): CachedIsolate {
    const program = this.programs.get(player);
    if (!program) throw new RangeError(`The code of ${player} was never sent`);
    const isolate = new PlayerIsolate(this.engine, program.code, limits);
    return { isolate, warm: program.mode === "warm" ? new WarmContexts(isolate) : undefined };
  }
}

function sandboxedSeat(instance: Instance, log: SeatLog): Seat {
  return {
    respond(request) {
      const delivery = instance.deliver(callsOf(request));
      addToLog(log, delivery);
      return { answer: delivery.answer, fault: delivery.failure };
    },
  };
}
