import { isDeepStrictEqual } from "node:util";
import { scriptFor } from "../../../sandbox/clocks.js";
import { blockFrame, codeFrame } from "../../../sandbox/code-frame.js";
import { positionsInSource, sourceOf } from "../../../sandbox/source-position.js";
import type { Bundle, Call, Clock, Delivery, Failure } from "../../../sandbox/types.js";
import { show } from "../../base/show.js";
import type { Fault } from "../../engine/types.js";
import { addToLog, emptyLog } from "../fixture.js";
import type { InstanceProxy } from "./instance-proxy.js";
import type { SeatLog } from "../types.js";

type Place = Pick<Fault, "file" | "line" | "frame" | "trace">;

const READS_CLOCK = /\b(Date\.now|new Date|performance\.now|cardroom\.timeLeft)\b/;
const VIRTUAL_CLOCK_NOTE =
  " Its code reads the clock, which under these settings advances 1 ms with each reading, and not with the work done.";

/** Puts a failure during `calls` in the student's terms: the routine, the file and the line. */
export function explainFailure(
  failure: Failure,
  calls: readonly Call[],
  bundle: Bundle,
  clock: Clock,
): Fault {
  const { kind, limit, during, stack = "" } = failure;
  const subject = during === "loading" ? "While its module was loading, the player" : "The player";
  const call = during === "loading" ? undefined : (calls[during ?? -1] ?? calls.at(-1));
  const mayBeMisled =
    clock === "cpu" && (limit === "move" || limit === "game") && READS_CLOCK.test(bundle.code);
  return {
    kind,
    ...(limit && { limit }),
    message: `${subject} ${failure.message}${limit ? "." : ""}${mayBeMisled ? VIRTUAL_CLOCK_NOTE : ""}`,
    ...(call && { routine: call.routine, call: `${call.routine}(${call.args.map(show).join(", ")})` }),
    ...placeOf(stack, bundle, clock, codeFrame),
  };
}

function placeOf(stack: string, bundle: Bundle, clock: Clock, frameOf: typeof blockFrame): Place {
  const positions = positionsInSource(stack, scriptFor(bundle, clock));
  const [innermost] = positions;
  if (!innermost) return {};
  return {
    file: innermost.file,
    line: innermost.line,
    frame: frameOf(sourceOf(bundle, innermost.file) ?? "", innermost.line, innermost.column),
    trace: positions.map(({ name, file, line }) => `${name ?? "(anonymous)"} at ${file}:${line}`),
  };
}

/**
 * Finds where the answer to the last delivery was given. A new instance, which traces its answers, hears what the old
 * one did. If it answers otherwise there is no place, rather than a wrong one. The verdict does not depend on it.
 */
export async function locateAnswer(
  tracing: Pick<InstanceProxy, "deliver">,
  { deliveries, answer }: { deliveries: readonly (readonly Call[])[]; answer: unknown },
  bundle: Bundle,
  clock: Clock,
): Promise<Place> {
  let last: Delivery | undefined;
  for (const calls of deliveries) {
    last = await tracing.deliver(calls);
    if (last.failure) return {};
  }
  if (!isDeepStrictEqual(last?.answer, answer)) return {};
  return placeOf(last?.answerStack ?? "", bundle, clock, blockFrame);
}

/**
 * Finds where a limit was passed, which a killed process cannot tell. A new instance hears what the old one did,
 * but the last delivery call by call, and is interrupted for a stack trace. The verdict does not depend on it.
 */
export async function locateLimit(
  instance: InstanceProxy,
  deliveries: readonly (readonly Call[])[],
): Promise<{ place: Pick<Failure, "during" | "stack">; log: SeatLog }> {
  const log = emptyLog();
  async function deliver(calls: readonly Call[], interruptAfterMs?: number): Promise<Delivery> {
    const delivery = await instance.deliver(calls, interruptAfterMs);
    addToLog(log, delivery);
    return delivery;
  }

  // Wall time, so with some room for a busy machine, but before the supervisor would step in.
  const patienceMs = instance.plan.limits.moveMs + 200;
  const loading = await deliver([], patienceMs);
  if (loading.failure) return { place: { during: "loading", stack: loading.failure.stack }, log };
  for (const calls of deliveries.slice(0, -1)) if ((await deliver(calls)).failure) return { place: {}, log };

  let slowest = { during: 0, cpuMs: 0 };
  for (const [during, call] of (deliveries.at(-1) ?? []).entries()) {
    const { failure, cpuMs } = await deliver([call], patienceMs);
    if (failure) return { place: { during, stack: failure.stack }, log };
    if (cpuMs > slowest.cpuMs) slowest = { during, cpuMs };
  }
  return { place: { during: slowest.during }, log };
}
