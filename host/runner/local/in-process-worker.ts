import { setImmediate as nextTurn } from "node:timers/promises";
import { scriptFor } from "../../../sandbox/clocks.js";
import { rejectionFailure } from "../../../sandbox/failures.js";
import { Instance } from "../../../sandbox/isolate/instance.js";
import { PlainHeap } from "../../../sandbox/isolate/plain-heap.js";
import type { Bundle, Call, Clock, Delivery, InstanceSetup } from "../../../sandbox/types.js";
import { at } from "../../base/lists.js";
import { driveAsync } from "../../engine/drivers.js";
import { referee } from "../../engine/referee.js";
import { randomSeat } from "../../engine/seeds.js";
import type { AsyncSeat, Fault, Reply, Request } from "../../engine/types.js";
import { explainFailure, locateAnswer } from "./explain.js";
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
    const { clock } = conditions.limits;
    const prepared = prepare(conditions, fixture);
    const programs = fixture.players.map(
      (player, index) =>
        player &&
        new PlainSeat(this.heapOf(player, clock), player.bundle, clock, prepared.setupFor(index + 1)),
    );
    const seats = programs.map((program, index) => program ?? randomSeat(fixture.seed, index + 1));
    const outcome = await driveAsync(referee(prepared), inTurns(seats));
    for (const each of outcome.faults)
      each.fault = (await programs[each.seat - 1]?.located(each.fault)) ?? each.fault;
    return { outcome, logs: programs.map((program) => program?.log ?? emptyLog()) };
  }

  private heapOf({ bundle, bundleHash, sourceFolder }: Player, clock: Clock): PlainHeap {
    const key = `${bundleHash} ${clock}`;
    const heap = this.heaps.get(key) ?? new PlainHeap(scriptFor(bundle, clock), clock, sourceFolder);
    this.heaps.set(key, heap);
    return heap;
  }
}

/** What `ProgramSeat` is in the sandbox. */
class PlainSeat implements AsyncSeat {
  readonly log: SeatLog;
  private readonly instance: Instance;
  private readonly deliveries: (readonly Call[])[] = [];
  private last: Delivery | undefined;

  constructor(
    heap: PlainHeap,
    private readonly bundle: Bundle,
    private readonly clock: Clock,
    private readonly setup: InstanceSetup,
  ) {
    this.log = emptyLog(setup);
    this.instance = new Instance(heap, setup, { ...NO_LIMITS, clock }, () => undefined);
  }

  async respond(request: Request): Promise<Reply> {
    const calls = callsOf(request);
    const { answer, failure } = await this.deliver(calls);
    return failure ? { fault: explainFailure(failure, calls, this.bundle, this.clock) } : { answer };
  }

  async deliver(calls: readonly Call[]): Promise<Delivery> {
    const rejections: unknown[] = [];
    const onRejection = (reason: unknown): void => void rejections.push(reason);
    process.on("unhandledRejection", onRejection);
    const delivery = this.instance.deliver(calls);
    // Node reports a promise that nothing catches only once this turn of its loop is over.
    await nextTurn();
    process.off("unhandledRejection", onRejection);

    this.deliveries.push(calls);
    addToLog(this.log, delivery);
    if (rejections.length > 0) delivery.failure ??= rejectionFailure(rejections[0]);
    return (this.last = delivery);
  }

  async located(fault: Fault): Promise<Fault> {
    const { bundle, clock, deliveries, last } = this;
    if (last?.failure) return fault;
    const { traceAnswers } = await import("../../../validator/rewrite/trace-answers.js");
    // With no source map, a debugger does not stop at the student's lines a second time.
    const script = { code: traceAnswers(scriptFor(bundle, clock).code), sourceMap: "{}" };
    const heap = new PlainHeap(script, clock, undefined);
    const tracing = new PlainSeat(heap, bundle, clock, { ...this.setup, tracesAnswers: true });
    return {
      ...fault,
      ...(await locateAnswer(tracing, { deliveries, answer: last?.answer }, bundle, clock)),
    };
  }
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
