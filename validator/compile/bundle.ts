import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { BuildFailure, Plugin } from "esbuild-wasm";
import type ts from "./typescript.cjs";
import type { Script } from "../../sandbox/types.js";
import { EXPORTS, MODULE_FRAME, PARAMETERS } from "../rewrite/module-frame.js";
import type { ModuleContract } from "../types.js";
import { build } from "./bundler.js";
import type { EmittedModule } from "./emit.js";
import { type Finding, spanOf } from "./findings.js";
import type { ModuleGraph, SourceModule } from "./module-graph.js";

/**
 * esbuild defines exports after the player's code has run. A player that has added `get` or `value` to
 * Object.prototype would spoil the descriptors, unless they inherit nothing.
 */
const DEFINE_HELPER = "var __defProp = Object.defineProperty;";
const SAFE_DEFINE_HELPER =
  "var __defProp = ((define) => (owner, key, how) => define(owner, key, { __proto__: null, ...how }))(Object.defineProperty);";

const NAMESPACE = "team";
/** No module of a team has such a path. */
const ENTRY = "entry";

/** Joins the modules up, from memory alone. `nameOf` gives the name under which one appears in stack traces. */
export async function bundleModules(
  emitted: EmittedModule[],
  graph: ModuleGraph,
  contract: ModuleContract,
  nameOf: (module: SourceModule) => string,
): Promise<Script> {
  function contentsOf(path: string): string {
    if (path === ENTRY) return entryModule(graph.main.file.fileName, contract);
    const module = emitted.find(({ file }) => file.fileName === path);
    return module ? withInlineMap(module) : parameterModule(contract);
  }
  const fromMemory: Plugin = {
    name: "from-memory",
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ kind, importer, path }) => {
        const target =
          kind === "entry-point" || importer === ENTRY
            ? path
            : graph.modules.get(importer)?.imports.get(path);
        if (target === undefined) return { errors: [{ text: `"${path}" may not be imported` }] };
        return { path: target, namespace: NAMESPACE };
      });
      bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({
        contents: contentsOf(path),
        loader: "js",
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [ENTRY],
    plugins: [fromMemory],
    bundle: true,
    write: false,
    outfile: "/player.js",
    absWorkingDir: "/",
    ...MODULE_FRAME,
    target: "es2022",
    sourcemap: "external",
    legalComments: "none",
    ignoreAnnotations: true,
    tsconfigRaw: {},
    logLevel: "silent",
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return {
    code: textOf(".js").replace(DEFINE_HELPER, SAFE_DEFINE_HELPER),
    sourceMap: withNames(textOf(".map"), [...graph.modules.values()], nameOf),
  };
}

/** A module is made anew for each game, and esbuild's object of getters would cost more than a light player's moves. */
export function entryModule(main: string, { routines }: ModuleContract): string {
  const cases = routines.map((name) => `case "${name}": return player.${name};`);
  return `import * as player from ${JSON.stringify(main)};
    ${EXPORTS} = (name) => { switch (name) { ${cases.join(" ")} } };`;
}

/** The values are supplied when a game starts, since they change from game to game. */
export function parameterModule({ parameters }: ModuleContract): string {
  return `export const { ${parameters.join(", ")} } = ${PARAMETERS};\nexport default ${PARAMETERS};`;
}

function withInlineMap({ file, text, code, sourceMap }: EmittedModule): string {
  if (sourceMap === undefined) return code;
  const map = JSON.parse(sourceMap) as object;
  const named = { ...map, sources: [sourceId(file)], sourcesContent: [text] };
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(named)).toString("base64")}`;
}

/** esbuild treats a source's name as a URL, and would escape and resolve a student's own. */
function sourceId({ fileName }: ts.SourceFile): string {
  return Buffer.from(fileName).toString("hex");
}

function withNames(
  sourceMap: string,
  modules: SourceModule[],
  nameOf: (module: SourceModule) => string,
): string {
  const map = JSON.parse(sourceMap) as { sources: string[]; sourcesContent: (string | null)[] };
  const names = new Map(modules.map((module) => [sourceId(module.file), nameOf(module)]));
  const sources = map.sources.map((id) => names.get(id.replace(/^.*\W/, "")) ?? "(host)");
  // The map is also where a team's source is kept, and a module that only re-exports leaves no code in it.
  const codeless = modules.filter((module) => !sources.includes(nameOf(module)));
  return JSON.stringify({
    ...map,
    sources: [...sources, ...codeless.map(nameOf)],
    sourcesContent: [...map.sourcesContent, ...codeless.map(({ text }) => text)],
  });
}

/** esbuild objects only to code whose errors were hidden from TypeScript. A failure with no place there is its own. */
export function whyUnbundled(error: unknown, emitted: EmittedModule[]): Finding {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  const module = emitted.find(({ file }) => first?.location?.file === `${NAMESPACE}:${file.fileName}`);
  // `detail` is what a plugin threw.
  if (!first?.location || !module?.sourceMap) throw first?.detail ?? error;
  const { file, sourceMap } = module;
  const { line, column } = originalPositionFor(new TraceMap(sourceMap), first.location);
  const start = line === null ? undefined : (file.getLineStarts()[line - 1] ?? 0) + column;
  const isHidden = /@ts-(ignore|nocheck|expect-error)/.test(file.text);
  return {
    severity: "error",
    code: "syntax",
    message: `This cannot be run: ${first.text.replace(/team:\/(submission|host)\//g, "")}.`,
    advice: isHidden ? "A comment such as @ts-ignore hides an error, and does not mend it." : undefined,
    span: start === undefined ? spanOf(file) : { file, start, length: 1 },
  };
}
