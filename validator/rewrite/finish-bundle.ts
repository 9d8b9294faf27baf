import { PRICES_VERSION } from "../../sandbox/runtime/counted/units.js";
import type { Bundle, Script } from "../../sandbox/types.js";
import { countSteps } from "./count-steps.js";
import { makeOnce } from "./make-once.js";
import { restoreNames } from "./names.js";
import { unusedName } from "./rewrite.js";

/** From what esbuild made within `MODULE_FRAME`, a bundle for either clock. */
export function finishBundle(script: Script): Bundle {
  const helper = unusedName(script.code, "name");
  const named = restoreNames(script, helper);
  const counted = countSteps(makeOnce(named, helper));
  return {
    code: named.code,
    // A rewriting drops the sources that left no code, and the map is where a team's source is kept.
    sourceMap: named === script ? script.sourceMap : withSourcesOf(script, named),
    counted: { prices: PRICES_VERSION, code: counted.code, sourceMap: withoutSources(counted) },
  };
}

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

const mapOf = ({ sourceMap }: Script): SourceMap => JSON.parse(sourceMap) as SourceMap;

function withSourcesOf(original: Script, script: Script): string {
  const [all, map] = [mapOf(original), mapOf(script)];
  const sources = [...map.sources, ...all.sources.filter((name) => !map.sources.includes(name))];
  const sourcesContent = sources.map((name) => all.sourcesContent?.[all.sources.indexOf(name)] ?? null);
  return JSON.stringify({ ...map, sources, sourcesContent });
}

const withoutSources = (script: Script): string =>
  JSON.stringify({ ...mapOf(script), sourcesContent: undefined });
