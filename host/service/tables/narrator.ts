import type { CallRecord, LivePlay } from "../../engine/game.js";
import { at } from "../../base/lists.js";

type Pacing = Required<Pick<LivePlay, "pauseAfter">>;

export type Pause = NonNullable<ReturnType<Pacing["pauseAfter"]>>;

export interface Audience {
  tell(calls: readonly CallRecord[]): void;
  pause(kind: Pause): Promise<unknown>;
}

/**
 * Passes the referee's calls on at a pace that people can follow. A program hears its notifications with its next
 * question, but a person must see each move as it is made.
 */
export class Narrator {
  /** The referee adds to these. */
  readonly calls: CallRecord[] = [];
  private told = 0;
  private telling: Promise<void> = Promise.resolve();

  constructor(
    private readonly live: Pacing,
    private readonly audience: Audience,
  ) {}

  /** The only way to a seat's calls, and so the one place that keeps the others' secret. */
  toldTo(seat: number, calls: readonly CallRecord[] = this.calls.slice(0, this.told)): CallRecord[] {
    return calls.filter((call) => call.seat === seat);
  }

  get toldCount(): number {
    return this.told;
  }

  /** Settles once all calls so far are told. */
  catchUp(): Promise<void> {
    return (this.telling = this.telling.then(async () => {
      while (this.told < this.calls.length) {
        const { end, pause } = this.nextPause();
        const calls = this.calls.slice(this.told, end);
        this.told = end;
        this.audience.tell(calls);
        if (pause) await this.audience.pause(pause);
      }
    }));
  }

  /** One event is a call to each seat, so its pause comes when a seat would hear the next. */
  private nextPause(): { end: number; pause: Pause | undefined } {
    const hearers = new Set<number>();
    let pause: Pause | undefined;
    for (let end = this.told; end < this.calls.length; end++) {
      const call = at(this.calls, end);
      const wanted = this.live.pauseAfter(call);
      if (pause && (wanted !== pause || hearers.has(call.seat))) return { end, pause };
      pause = wanted;
      if (pause) hearers.add(call.seat);
    }
    return { end: this.calls.length, pause };
  }
}
