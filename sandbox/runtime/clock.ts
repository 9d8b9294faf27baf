import type { TimeLimits } from "../types.js";
import { defineBuiltIn } from "./captured.js";
import type { MoveSize } from "./messages.js";

const START = Date.UTC(2000, 0, 1);

/** The time that a player sees. It is never the real one, so a loop that watches it ends alike on every machine. */
export interface GameClock {
  startGame(limits: TimeLimits): void;
  startMove(size: MoveSize): void;
  /** The milliseconds since the game began. */
  read(): number;
  timeLeft(): { moveMs: number; gameMs: number };
}

/** What a player sees under the CPU clock: each reading advances it by 1 ms. */
export class VirtualClock implements GameClock {
  private limits: TimeLimits = { moveMs: 0, gameMs: null };
  private elapsed = 0;
  private moveStart = 0;

  startGame(limits: TimeLimits): void {
    this.limits = limits;
    this.elapsed = 0;
  }

  startMove(): void {
    this.moveStart = this.elapsed;
  }

  read(): number {
    return ++this.elapsed;
  }

  timeLeft(): { moveMs: number; gameMs: number } {
    const { moveMs, gameMs } = this.limits;
    const now = this.read();
    return { moveMs: this.moveStart + moveMs - now, gameMs: (gameMs ?? Infinity) - now };
  }
}

export function installClock(clock: GameClock): void {
  const RealDate = Date;
  const { construct } = Reflect;
  const { floor } = Math;
  const now = (): number => START + floor(clock.read());

  const traps: ProxyHandler<DateConstructor> = {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) =>
      construct(target, args.length === 0 ? [now()] : args, newTarget) as object,
  };
  // A trap inherited from Object.prototype would be handed the real Date.
  Object.setPrototypeOf(traps, null);
  const VirtualDate = new Proxy(RealDate, traps);
  defineBuiltIn(RealDate, "now", now);
  defineBuiltIn(RealDate.prototype, "constructor", VirtualDate);
  defineBuiltIn(globalThis, "Date", VirtualDate);
  defineBuiltIn(globalThis, "performance", { now: () => clock.read() });
  defineBuiltIn(globalThis, "cardroom", { timeLeft: () => clock.timeLeft() });
}
