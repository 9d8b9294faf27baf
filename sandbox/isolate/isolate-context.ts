import type { ContextMessage, RuntimeReport } from "../runtime/messages.js";
import type { Call, InstanceSetup, Routine } from "../types.js";
import { Gauge } from "./gauge.js";
import type { PlayerContext } from "./instance.js";
import type { Context, Isolate, Reference, Script } from "./isolated-vm.js";
import { ShorthandWriter } from "./shorthand-writer.js";
import { callsText, contextText, gameText, reportFrom } from "./json-messages.js";

/** A player's two scripts, compiled in its isolate. */
export interface Scripts {
  runtime: Script;
  /** What the runtime needs to know of the bundle. */
  about: Pick<ContextMessage, "clock" | "typedArrays">;
  /** Compiled at the first call, which is on the player's time. */
  bundle(): Script;
}

/** What this process's V8 has that players may not. The first context finds it, for all the others. */
let extras: ContextMessage["extras"];

/** A context of an isolate, with the runtime in it. A warm one is hardened, and takes shorthand. */
export class IsolateContext implements PlayerContext {
  readonly gauge = new Gauge();
  private readonly context: Context;
  private readonly runtime: Record<
    "open" | "load" | "addStrings" | "deliver" | "readMeter" | "unload",
    Reference
  >;
  private readonly shorthand: ShorthandWriter | undefined;
  private instantiate: Reference | undefined;

  constructor(
    isolate: Isolate,
    private readonly scripts: Scripts,
    private readonly routines: readonly Routine[],
    isWarm: boolean,
  ) {
    this.context = isolate.createContextSync();
    const runtime = scripts.runtime.runSync(this.context, { reference: true });
    const member = (name: string): Reference => runtime.getSync(name, { reference: true });
    this.runtime = {
      open: member("open"),
      load: member("load"),
      addStrings: member("addStrings"),
      deliver: member("deliver"),
      readMeter: member("readMeter"),
      unload: member("unload"),
    };
    runtime.release();
    this.shorthand = isWarm ? new ShorthandWriter(routines) : undefined;
    const hasUsersLocale = process.platform === "win32";
    const message = contextText({ routines, ...scripts.about, enforcesLimits: true, extras, hasUsersLocale });
    const args = [message, this.gauge.memory, this.shorthand?.memory];
    const reported = this.runtime.open.applySync(undefined, args, { arguments: { copy: true } });
    extras ??= JSON.parse(reported as string) as ContextMessage["extras"];
  }

  load(setup: InstanceSetup, timeoutMs: number): RuntimeReport {
    this.instantiate ??= this.scripts.bundle().runSync(this.context, { reference: true });
    return call(this.runtime.load, [gameText(setup), this.instantiate.derefInto()], timeoutMs);
  }

  deliver(calls: readonly Call[], timeoutMs: number): RuntimeReport {
    const { runtime, shorthand } = this;
    const isShort = shorthand?.writeCalls(calls) ?? false;
    const newStrings = shorthand?.takeNewStrings();
    if (newStrings !== undefined) runtime.addStrings.applySync(undefined, [newStrings]);

    const report = call(runtime.deliver, isShort ? undefined : [callsText(this.routines, calls)], timeoutMs);
    const last = calls.at(-1);
    const answer = last && shorthand?.readAnswer(last);
    if (answer) report.answer = answer;
    return report;
  }

  readMeter(wasReportLost: boolean): RuntimeReport {
    return call(this.runtime.readMeter, [wasReportLost], 0);
  }

  /** Ends a game, and says whether it went as in a fresh context, and has left this one as it was. */
  unload(): boolean {
    try {
      return this.runtime.unload.applySync() === true;
    } catch {
      // The check itself can pass the memory limit, in a heap that the player has filled.
      return false;
    }
  }

  /** The next game evaluates the bundle anew, and V8 then knows nothing of how its code ran before. */
  forgetBundle(): void {
    this.instantiate?.release();
    this.instantiate = undefined;
  }

  release(): void {
    this.forgetBundle();
    for (const reference of Object.values(this.runtime)) reference.release();
    this.context.release();
  }
}

/** isolated-vm spends measurable time on options, and even on an empty list of arguments. */
function call(reference: Reference, args: unknown[] | undefined, timeout: number): RuntimeReport {
  return reportFrom(reference.applySync(undefined, args, timeout === 0 ? undefined : { timeout }));
}
