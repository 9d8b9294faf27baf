import { PRICES_VERSION } from "../../sandbox/runtime/counted/units.js";
import type { Bundle, Script } from "../../sandbox/types.js";
import { countSteps } from "./count-steps.js";
import { makeOnce } from "./make-once.js";
import { restoreNames } from "./names.js";
import { joinedMap, unusedName } from "./rewrite.js";

/** From what esbuild made within `MODULE_FRAME`, a bundle for either clock. */
export function finishBundle(script: Script): Bundle {
  const helper = unusedName(script.code, "name");
  const named = restoreNames(script, helper);
  const counted = countSteps(makeOnce(named, helper));
  return {
    code: named.code,
    sourceMap: named.code === script.code ? script.sourceMap : withAllSources(joinedMap(named), script),
    counted: { prices: PRICES_VERSION, code: counted.code, sourceMap: joinedMap(counted) },
  };
}

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

/** The map is also where a team's source is kept, even that of a module which left no code. */
function withAllSources(sourceMap: string, original: Script): string {
  const [map, all] = [JSON.parse(sourceMap) as SourceMap, JSON.parse(original.sourceMap) as SourceMap];
  const sources = [...map.sources, ...all.sources.filter((name) => !map.sources.includes(name))];
  const sourcesContent = sources.map((name) => all.sourcesContent?.[all.sources.indexOf(name)] ?? null);
  return JSON.stringify({ ...map, sources, sourcesContent });
}
