import type { Plugin } from "esbuild-wasm";
import type ts from "./typescript.cjs";
import type { Script } from "../../sandbox/types.js";
import { EXPORTS, MODULE_FRAME, PARAMETERS } from "../rewrite/module-frame.js";
import type { ModuleContract } from "../types.js";
import { build } from "./bundler.js";
import type { ModuleGraph, SourceModule } from "./module-graph.js";
import { witnessCatches } from "./witness.js";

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

/**
 * TypeScript makes the JavaScript, so that what was checked is what runs, and esbuild joins it up.
 * Both work from memory alone. `nameOf` gives the name under which a module appears in stack traces.
 */
export async function bundleModules(
  program: ts.Program,
  graph: ModuleGraph,
  contract: ModuleContract,
  nameOf: (module: SourceModule) => string,
): Promise<Script> {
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
      bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => {
        if (path === ENTRY) return { contents: entryModule(graph, contract), loader: "js" };
        const module = graph.modules.get(path);
        return { contents: module ? emit(program, module) : parameterModule(contract), loader: "js" };
      });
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
function entryModule({ main }: ModuleGraph, { routines }: ModuleContract): string {
  const cases = routines.map((name) => `case "${name}": return player.${name};`);
  return `import * as player from ${JSON.stringify(main.file.fileName)};
    ${EXPORTS} = (name) => { switch (name) { ${cases.join(" ")} } };`;
}

/** The values are supplied when a game starts, since they change from game to game. */
function parameterModule({ parameters }: ModuleContract): string {
  return `export const { ${parameters.join(", ")} } = ${PARAMETERS};\nexport default ${PARAMETERS};`;
}

function emit(program: ts.Program, { file }: SourceModule): string {
  let code = "";
  let map = {};
  const write: ts.WriteFileCallback = (name, text) => {
    if (name.endsWith(".map")) map = JSON.parse(text) as object;
    else code = text.replace(/\/\/# sourceMappingURL=.*$/, "");
  };
  program.emit(file, write, undefined, false, { after: [witnessCatches] });
  // A file of declarations emits nothing.
  if (code === "") return "export {};";
  const named = { ...map, sources: [sourceId(file)], sourcesContent: [file.text] };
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
    sourcesContent: [...map.sourcesContent, ...codeless.map(({ file }) => file.text)],
  });
}
