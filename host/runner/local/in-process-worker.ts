import { setImmediate as nextTurn } from "node:timers/promises";
import { rejectionFailure } from "../../../sandbox/failures.js";
import { Instance } from "../../../sandbox/isolate/instance.js";
import { PlainHeap } from "../../../sandbox/isolate/plain-heap.js";
import type { Clock } from "../../../sandbox/types.js";
import { at } from "../../base/lists.js";
import { driveAsync } from "../../engine/drivers.js";
import { referee } from "../../engine/referee.js";
import { randomSeat } from "../../engine/seeds.js";
import type { AsyncSeat } from "../../engine/types.js";
import { explainFailure } from "./explain.js";
import { addToLog, callsOf, emptyLog, prepare } from "../fixture.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Fixture, PlayedGame, SeatLog, Worker } from "../types.js";

const NO_LIMITS = { moveMs: Infinity, gameMs: null, memoryMb: Infinity };

/** Plays games in this process, with no limits and no protection, for debugging one's own code and for tests. */
export class InProcessWorker implements Worker {
  readonly residentMb = 0;
  private readonly heaps = new Map<string, PlainHeap>();

  async playSome(conditions: Conditions, fixtures: readonly Fixture[]): Promise<PlayedGame[]> {
    return [await this.playOne(conditions, at(fixtures, 0))];
  }

  async playIfFaultless(
    conditions: Conditions,
    fixtures: readonly Fixture[],
  ): Promise<PlayedGame[] | undefined> {
    const played: PlayedGame[] = [];
    for (const fixture of fixtures) played.push(await this.playOne(conditions, fixture));
    return played.some(({ outcome }) => outcome.faults.length > 0) ? undefined : played;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private async playOne(conditions: Conditions, fixture: Fixture): Promise<PlayedGame> {
    const prepared = prepare(conditions, fixture);
    const logs = fixture.players.map(emptyLog);
    const seats = fixture.players.map((player, index) => {
      if (player === null) return randomSeat(fixture.seed, index + 1);
      const { clock } = conditions.limits;
      const key = `${player.bundleHash} ${clock}`;
      const heap = this.heaps.get(key) ?? new PlainHeap(player.bundle, clock, player.sourceFolder);
      this.heaps.set(key, heap);
      const instance = new Instance(
        heap,
        prepared.setupFor(index + 1),
        { ...NO_LIMITS, clock },
        () => undefined,
      );
      return plainSeat(player, clock, instance, at(logs, index));
    });
    return { outcome: await driveAsync(referee(prepared), inTurns(seats)), logs };
  }
}

function plainSeat({ bundle }: Player, clock: Clock, instance: Instance, log: SeatLog): AsyncSeat {
  return {
    async respond(request) {
      const calls = callsOf(request);
      const rejections: unknown[] = [];
      const onRejection = (reason: unknown): void => void rejections.push(reason);
      process.on("unhandledRejection", onRejection);
      const delivery = instance.deliver(calls);
      // Node reports a promise that nothing catches only once this turn of its loop is over.
      await nextTurn();
      process.off("unhandledRejection", onRejection);

      addToLog(log, delivery);
      const failure =
        delivery.failure ?? (rejections.length > 0 ? rejectionFailure(rejections[0]) : undefined);
      return failure ? { fault: explainFailure(failure, calls, bundle, clock) } : { answer: delivery.answer };
    },
  };
}

/** One seat at a time, so that a rejection is known to be that seat's. */
function inTurns(seats: AsyncSeat[]): AsyncSeat[] {
  let last: Promise<unknown> = Promise.resolve();
  return seats.map((seat) => ({
    respond(request) {
      const reply = last.then(() => seat.respond(request));
      last = reply;
      return reply;
    },
  }));
}
