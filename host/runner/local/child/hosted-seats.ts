import type { Engine } from "../../../../sandbox/isolate/engine.js";
import { Instance } from "../../../../sandbox/isolate/instance.js";
import { PlayerIsolate } from "../../../../sandbox/isolate/player-isolate.js";
import { markStep } from "../../../../sandbox/process/mark.js";
import type { Delivery } from "../../../../sandbox/types.js";
import type { DeliverCalls, OpenSeat } from "../protocol.js";

/** Seats of a game that another process referees. Each has an isolate that has run nothing before. */
export class HostedSeats {
  private readonly seats = new Map<number, { isolate: PlayerIsolate; instance: Instance }>();
  /** Qualification meets one player's fault hundreds of times. */
  private lastTraced: { code: string; script: string } | undefined;

  constructor(private readonly engine: Engine) {}

  async open({ seat, code, setup, limits }: OpenSeat): Promise<void> {
    const script = setup.tracesAnswers ? await this.traced(code, seat) : code;
    const isolate = new PlayerIsolate(this.engine, script, limits);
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

  private async traced(code: string, seat: number): Promise<string> {
    if (this.lastTraced?.code === code) return this.lastTraced.script;
    // Code that is too much for the parser ends the process, and that is then the player's doing.
    markStep(0, seat);
    const { traceAnswers } = await import("../../../../validator/rewrite/trace-answers.js");
    this.lastTraced = { code, script: traceAnswers(code) };
    return this.lastTraced.script;
  }
}
