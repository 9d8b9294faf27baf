import { BUNDLE_FILE } from "../source-position.js";
import type { Engine } from "./engine.js";
import type { GuestContext, GuestHeap } from "./guest.js";
import type { Isolate, Script } from "./isolated-vm.js";

/** A V8 heap that belongs to one player and holds its compiled bundle. Each game gets a new context in it. */
export class PlayerIsolate implements GuestHeap {
  private readonly isolate: Isolate;
  private readonly runtime: Script;
  private bundle: Script | undefined;

  constructor(
    engine: Engine,
    private readonly code: string,
    memoryMb: number,
  ) {
    this.isolate = new engine.ivm.Isolate({ memoryLimit: memoryMb });
    this.runtime = this.isolate.compileScriptSync(engine.guestRuntime, { filename: "cardroom" });
  }

  get cpuMs(): number {
    return Number(this.isolate.cpuTime) / 1e6;
  }

  get isDisposed(): boolean {
    return this.isolate.isDisposed;
  }

  openContext(): GuestContext {
    const context = this.isolate.createContextSync();
    const receive = this.runtime.runSync(context, { reference: true });
    return {
      load: (setup, timeout) => {
        this.bundle ??= this.isolate.compileScriptSync(this.code, { filename: BUNDLE_FILE });
        const instantiate = this.bundle.runSync(context, { reference: true }).derefInto({ release: true });
        return receive.applySync(undefined, [setup, instantiate], { timeout });
      },
      deliver: (calls, timeout) => receive.applySync(undefined, [calls], { timeout }),
      release() {
        receive.release();
        context.release();
      },
    };
  }

  dispose(): void {
    if (!this.isolate.isDisposed) this.isolate.dispose();
  }
}
