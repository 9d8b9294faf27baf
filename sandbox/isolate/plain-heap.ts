import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Context, createContext, Script } from "node:vm";
import { builtFile } from "../built-files.js";
import type { RuntimeReport } from "../runtime/messages.js";
import { BUNDLE_FILE } from "../source-position.js";
import type { Clock, Routine, Script as PlayerScript } from "../types.js";
import { Gauge } from "./gauge.js";
import type { PlayerContext, PlayerHeap } from "./instance.js";
import { callsText, contextText, gameText, reportFrom } from "./json-messages.js";

type RuntimeCall = (...args: unknown[]) => unknown;

/** Evaluating anything makes a context run its promise jobs, as an isolate does after each call. */
const NOTHING = new Script("");

/**
 * Runs a player in this very process, where a debugger can reach it. It contains nothing: it is for one's own
 * code. The runtime is the sandbox's, with its clock and its random numbers, so that the same game is played.
 */
export class PlainHeap implements PlayerHeap {
  readonly isDisposed = false;
  private readonly runtime = new Script(readFileSync(builtFile("isolate-runtime.js"), "utf8"), {
    filename: "cardroom",
  });
  private readonly bundle: Script;

  /** `sourceFolder` is where the main module lies, so that a debugger finds the files that are open in the editor. */
  constructor(
    { code, sourceMap }: PlayerScript,
    private readonly clock: Clock,
    sourceFolder: string | undefined,
  ) {
    const sourceRoot = sourceFolder === undefined ? undefined : `${pathToFileURL(sourceFolder).href}/`;
    const map = Buffer.from(JSON.stringify({ ...(JSON.parse(sourceMap) as object), sourceRoot }));
    this.bundle = new Script(
      `${code}\n//# sourceMappingURL=data:application/json;base64,${map.toString("base64")}`,
      {
        filename: BUNDLE_FILE,
      },
    );
  }

  get cpuMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }

  openContext(routines: readonly Routine[]): PlayerContext {
    const context: Context = createContext(Object.create(null) as object, { microtaskMode: "afterEvaluate" });
    const runtime = this.runtime.runInContext(context) as Record<
      "open" | "load" | "deliver" | "readMeter",
      RuntimeCall
    >;
    const afterJobs = (report: unknown): RuntimeReport => {
      NOTHING.runInContext(context);
      return reportFrom(report);
    };
    const gauge = new Gauge();
    runtime.open(
      contextText({ routines, clock: this.clock, enforcesLimits: false, typedArrays: [], extras: undefined }),
      gauge.memory,
    );
    return {
      gauge,
      readMeter: (wasReportLost) => reportFrom(runtime.readMeter(wasReportLost)),
      load: (setup) => afterJobs(runtime.load(gameText(setup), this.bundle.runInContext(context))),
      deliver: (calls) => afterJobs(runtime.deliver(callsText(routines, calls))),
      release: () => undefined,
    };
  }

  dispose(): void {
    // Its contexts are ordinary garbage.
  }
}
