import type { Routine } from "../types.js";
import { BundleReuse } from "./bundle-reuse.js";
import type { PlayerContext } from "./instance.js";
import type { IsolateContext } from "./isolate-context.js";
import type { PlayerIsolate } from "./player-isolate.js";

/** A team meets a deal once for each seat, so it needs as many contexts as the largest table has seats. */
const MAX_CONTEXTS = 20;
/** Bounds the list of deals that a context has seen. */
const GAMES_PER_CONTEXT = 10_000;

interface Kept {
  context: IsolateContext;
  deals: Set<string>;
}

/**
 * One player's hardened contexts, which keep their compiled code from game to game.
 * None sees a deal twice, so even a leak that nobody has found would show a player no hidden card.
 */
export class WarmContexts {
  /** Whether the last game changed a built-in, or may have been refused a change. */
  wasSpoilt = false;
  private readonly kept: Kept[] = [];
  private readonly reuse = new BundleReuse();

  constructor(private readonly isolate: PlayerIsolate) {}

  /** A context for one game. Once released it serves again, unless the game has left a trace in it. */
  lease(routines: readonly Routine[], deal: string, seats: number): PlayerContext {
    const kept = this.kept.find(({ deals }) => !deals.has(deal)) ?? this.add(routines);
    const { context, deals } = kept;
    const startsCold = deals.size === 0 || this.reuse.shouldStartCold(seats);
    if (startsCold) context.forgetBundle();
    deals.add(deal);
    const startMs = this.isolate.cpuMs;
    return {
      gauge: context.gauge,
      readMeter: (wasReportLost) => context.readMeter(wasReportLost),
      load: (setup, timeoutMs) => context.load(setup, timeoutMs),
      deliver: (calls, timeoutMs) => context.deliver(calls, timeoutMs),
      release: () => {
        this.reuse.record(seats, this.isolate.cpuMs - startMs, startsCold);
        this.wasSpoilt = !context.unload();
        if (this.wasSpoilt || deals.size === GAMES_PER_CONTEXT) this.retire(kept);
      },
    };
  }

  private add(routines: readonly Routine[]): Kept {
    if (this.kept.length === MAX_CONTEXTS) this.kept.shift()?.context.release();
    const kept = { context: this.isolate.openContext(routines, true), deals: new Set<string>() };
    this.kept.push(kept);
    return kept;
  }

  private retire(kept: Kept): void {
    this.kept.splice(this.kept.indexOf(kept), 1);
    kept.context.release();
  }
}
