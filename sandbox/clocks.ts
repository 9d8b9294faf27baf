// What the two clocks mean to the host. `runtime/` has the clocks themselves.
import { HostError } from "./host-error.js";
import { PRICES_VERSION, STACK_OVERFLOW } from "./runtime/counted/units.js";
import type { Bundle, Clock, LimitKind, Script } from "./types.js";

export const TIME_BY_CLOCK: Record<Clock, string> = { cpu: "CPU time", counted: "counted time" };

/** The CPU time that is allowed for so much counted time. No honest player comes near it, even on a slow machine. */
export const backstopMs = (countedMs: number): number => 10 * countedMs + 2000;

export function scriptFor(bundle: Bundle, clock: Clock): Script {
  if (clock === "cpu") return bundle;
  if (bundle.counted?.prices === PRICES_VERSION) return bundle.counted;
  throw new HostError(
    bundle.counted
      ? `A player has version ${bundle.counted.prices} of the prices, which takes a newer release of Cardroom.`
      : "A player was compiled without the counted clock.",
  );
}

/** Whether a fault comes again on every machine, at the same point. */
export function isReproducible(
  fault: { kind: string; limit?: LimitKind; message: string },
  clock: Clock,
): boolean {
  if (fault.kind === "limit")
    return clock === "counted" && (fault.limit === "move" || fault.limit === "game");
  // How deep V8's own stack goes depends on what it has optimised so far.
  return !(fault.kind === "exception" && fault.message.endsWith(STACK_OVERFLOW));
}
