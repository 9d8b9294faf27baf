import { BUNDLE_FILE } from "../source-position.js";
import type { Engine } from "./engine.js";
import type { Context, Isolate, Reference, Script } from "./isolated-vm.js";

/** A V8 heap that belongs to one player and holds its compiled bundle. Each game gets a new context in it. */
export class PlayerIsolate {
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

  /** True also once isolated-vm has ended the isolate for passing its memory limit. */
  get isDisposed(): boolean {
    return this.isolate.isDisposed;
  }

  /** A new context with the guest runtime in it. No code of the player has run yet. */
  openContext(): { context: Context; receive: Reference } {
    const context = this.isolate.createContextSync();
    return { context, receive: this.runtime.runSync(context, { reference: true }) };
  }

  /** The bundle's function, as an argument for the runtime. */
  bundleIn(context: Context): unknown {
    this.bundle ??= this.isolate.compileScriptSync(this.code, { filename: BUNDLE_FILE });
    return this.bundle.runSync(context, { reference: true }).derefInto({ release: true });
  }

  dispose(): void {
    if (!this.isolate.isDisposed) this.isolate.dispose();
  }
}
