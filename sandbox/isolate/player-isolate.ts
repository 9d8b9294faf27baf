import { setFlagsFromString } from "node:v8";
import { BUNDLE_FILE } from "../source-position.js";
import type { Clock, Limits, Routine } from "../types.js";
import type { Engine } from "./engine.js";
import type { PlayerHeap } from "./instance.js";
import { IsolateContext, type Scripts } from "./isolate-context.js";
import type { Isolate, Script } from "./isolated-vm.js";

/** V8's usual stack, and one that holds as many calls as the counted clock allows, even before they are optimised. */
const STACK_KB: Record<Clock, number> = { cpu: 984, counted: 6000 };

const TYPED_ARRAY = /\b((Int|Uint)(8|16|32)|Uint8Clamped|(Float|BigInt|BigUint)64|Float32)Array\b/g;

/** A V8 heap that belongs to one player and holds its compiled bundle. */
export class PlayerIsolate implements PlayerHeap {
  private readonly isolate: Isolate;
  private readonly scripts: Scripts;

  constructor(engine: Engine, code: string, { memoryMb, clock }: Limits) {
    // An isolate keeps the size that was set when it was first entered.
    setFlagsFromString(`--stack-size=${STACK_KB[clock]}`);
    // The size that the worker was started with is for its own heap. A player's follows from its memory limit alone.
    setFlagsFromString("--max-semi-space-size=0");
    const isolate = new engine.ivm.Isolate({ memoryLimit: memoryMb });
    let bundle: Script | undefined;
    this.isolate = isolate;
    this.scripts = {
      runtime: isolate.compileScriptSync(engine.runtimeSource, { filename: "cardroom" }),
      about: { clock, typedArrays: [...new Set(code.match(TYPED_ARRAY))] },
      bundle: () => (bundle ??= isolate.compileScriptSync(code, { filename: BUNDLE_FILE })),
    };
  }

  get cpuMs(): number {
    return Number(this.isolate.cpuTime) / 1e6;
  }

  get isDisposed(): boolean {
    return this.isolate.isDisposed;
  }

  openContext(routines: readonly Routine[], isWarm = false): IsolateContext {
    return new IsolateContext(this.isolate, this.scripts, routines, isWarm);
  }

  dispose(): void {
    if (!this.isolate.isDisposed) this.isolate.dispose();
  }
}
