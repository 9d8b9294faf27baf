// Where a player's counted time goes, from the samples that its meter took.
import { scriptFor } from "../../sandbox/clocks.js";
import { STEPS_PER_MS } from "../../sandbox/runtime/counted/units.js";
import { positionFinder } from "../../sandbox/source-position.js";
import type { Bundle, Sample } from "../../sandbox/types.js";
import { at, compareText, groupBy, sum } from "../base/lists.js";
import type { FunctionTime } from "../engine/transcript.js";
import type { Conditions } from "../runner/types.js";

const TOP_LEVEL = "(top level)";

/** Only steps can be sampled, so these have the counted clock whatever the settings say. */
export function forProfile(conditions: Conditions): Conditions {
  return { ...conditions, isProfiled: true, limits: { ...conditions.limits, clock: "counted" } };
}

/** The dearest function first. Each has its own lines, with the built-ins and the unnamed callbacks that they call. */
export function profileOf(bundle: Bundle, samples: readonly Sample[]): FunctionTime[] {
  const positionsIn = positionFinder(scriptFor(bundle, "counted"));
  const located = samples.flatMap(([stack, steps]) => {
    const positions = positionsIn(stack);
    const [innermost] = positions;
    const owner = positions.find(({ name }) => name !== undefined) ?? innermost;
    if (!innermost || !owner) return [];
    const { file, name = TOP_LEVEL } = owner;
    return [{ name: plainName(name), file, line: (innermost.file === file ? innermost : owner).line, steps }];
  });
  const stepsOf = (some: typeof located): number => sum(some.map(({ steps }) => steps));
  return [...groupBy(located, ({ file, name }) => `${file} ${name}`).values()]
    .map((own) => {
      const lines = [...groupBy(own, ({ line }) => line).values()].sort((a, b) => stepsOf(b) - stepsOf(a));
      const { name, file, line } = at(at(lines, 0), 0);
      return { name, file, line, usedMs: stepsOf(own) / STEPS_PER_MS };
    })
    .sort((a, b) => b.usedMs - a.usedMs || compareText(a.name, b.name));
}

/** V8 adds how a function was reached, as in "Object.best [as pick]", which would split its time. */
const plainName = (name: string): string => name.replace(/^Object\.| \[as .*\]$/g, "");
