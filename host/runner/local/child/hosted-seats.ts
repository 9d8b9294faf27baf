import type { Engine } from "../../../../sandbox/isolate/engine.js";
import { Instance } from "../../../../sandbox/isolate/instance.js";
import { PlayerIsolate } from "../../../../sandbox/isolate/player-isolate.js";
import { markStep } from "../../../../sandbox/process/mark.js";
import type { Delivery } from "../../../../sandbox/types.js";
import type { DeliverCalls, OpenSeat } from "../protocol.js";

/** Seats of a game that another process referees. Each has an isolate that has run nothing before. */
export class HostedSeats {
  private readonly seats = new Map<number, { isolate: PlayerIsolate; instance: Instance }>();

  constructor(private readonly engine: Engine) {}

  open({ seat, code, setup, limits }: OpenSeat): void {
    const isolate = new PlayerIsolate(this.engine, code, limits);
    this.seats.get(seat)?.isolate.dispose();
    this.seats.set(seat, {
      isolate,
      instance: new Instance(isolate, setup, limits, () => markStep(0, seat)),
    });
  }

  deliver({ seat, calls, interruptAfterMs }: DeliverCalls): Delivery {
    const hosted = this.seats.get(seat);
    if (!hosted) throw new RangeError(`Seat ${seat} is not open`);
    return hosted.instance.deliver(calls, interruptAfterMs);
  }

  closeAll(): void {
    for (const { isolate } of this.seats.values()) isolate.dispose();
    this.seats.clear();
  }
}
