// Builds dist/. The scripts in this folder are JavaScript with types in JSDoc, since they run before any build.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD_STAMP, built, DIST, ROOT, sourceFingerprint } from "./project.js";
import { writePublicFingerprints } from "./public-fingerprints.js";

/** @typedef {import("../host/engine/game.js").Game} Game */
/** @typedef {import("../sandbox/types.js").Bundle} Bundle */

function compile() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.build.json"], { cwd: ROOT, stdio: "inherit" });
}

/** Node takes a quarter of a second to find and link the modules one by one, before every command. */
async function bundleCommandLine() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["host/cli/main.ts"],
    outdir: "dist/host/cli",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20",
  });
  chmodSync(join(DIST, "host/cli/main.js"), 0o755);
}

/**
 * A confined process cannot search node_modules, so it loads TypeScript from the path that its parent found.
 * @type {import("esbuild").Plugin}
 */
const typescriptFromArgument = {
  name: "typescript-from-argument",
  setup(bundler) {
    bundler.onResolve({ filter: /^typescript$/ }, ({ path }) => ({ path, namespace: "argument" }));
    bundler.onLoad({ filter: /^/, namespace: "argument" }, () => ({
      contents: "module.exports = require(process.argv[2]);",
    }));
  },
};

/** One file each, so that they start quickly and need permission to read little else. */
async function bundleChildProcesses() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      worker: "host/runner/local/child/main.ts",
      validator: "validator/main.ts",
      "try-engine": "sandbox/isolate/try-engine.ts",
    },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    plugins: [typescriptFromArgument],
    bundle: true,
    platform: "node",
    target: "node20",
  });
}

/** A script and a style sheet for each run's report, for the service's pages, and for the live tables. */
async function bundlePages() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      report: "host/web/report/main.tsx",
      service: "host/web/service/main.tsx",
      tables: "host/web/tables/main.tsx",
    },
    outdir: "dist/web",
    bundle: true,
    minify: true,
    target: "es2022",
  });
}

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<import("../sandbox/types.js").Script>}
 */
async function bundleForIsolate(options) {
  const { outputFiles = [] } = await build({
    absWorkingDir: ROOT,
    outfile: "bundle.js",
    write: false,
    bundle: true,
    target: "es2022",
    sourcemap: "external",
    ...options,
  });
  /** @param {string} ending */
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { code: textOf(".js"), sourceMap: textOf(".map") };
}

/**
 * A module as one expression.
 * @param {string} entry
 * @param {string} exported the export that the expression evaluates to
 */
const expressionOf = (entry, exported) =>
  bundleForIsolate({
    entryPoints: [entry],
    globalName: "bundled",
    banner: { js: '(function () { "use strict";' },
    footer: { js: `return bundled.${exported}; })()` },
  });

/**
 * On the CPU clock, its module lasts as long as its context. On the counted one it is loaded for each game, like a
 * team's, since a cache that an earlier game had filled would change its time.
 * @param {string} path of a module whose default export makes the player
 * @returns {Promise<Bundle>}
 */
async function bundleHousePlayer(path) {
  const { EXPORTS, MODULE_FRAME, PARAMETERS } =
    /** @type {typeof import("../validator/rewrite/module-frame.js")} */ (
      await built("validator/rewrite/module-frame.js")
    );
  const { finishBundle } = /** @type {typeof import("../validator/rewrite/finish-bundle.js")} */ (
    await built("validator/rewrite/finish-bundle.js")
  );
  const contents = `import make from "./${path}"; ${EXPORTS} = make(${PARAMETERS});`;
  const { counted } = finishBundle(
    await bundleForIsolate({ ...MODULE_FRAME, stdin: { contents, resolveDir: ROOT } }),
  );
  return { ...(await expressionOf(path, "default")), counted };
}

/** @param {Game} game */
async function writeKit({ name, module: { parameterModule }, housePlayers }) {
  const folder = `host/games/${name}`;
  /** @param {string} file */
  const read = (file) => readFileSync(join(ROOT, folder, file), "utf8");
  /** @type {import("../host/players/kit.js").Kit} */
  const kit = {
    declarations: read(`${parameterModule}.ts`),
    starter: read("starter.ts").replace(`"./${parameterModule}.js"`, `"${parameterModule}"`),
    house: {},
  };
  for (const player of housePlayers) {
    kit.house[player] = await bundleHousePlayer(`${folder}/house/${player}.ts`);
  }
  mkdirSync(join(DIST, "kits"), { recursive: true });
  writeFileSync(join(DIST, "kits", `${name}.json`), JSON.stringify(kit));
}

const fingerprint = sourceFingerprint();
rmSync(DIST, { recursive: true, force: true });
compile();
await bundleCommandLine();
await bundleChildProcesses();
await bundlePages();
writeFileSync(
  join(DIST, "isolate-runtime.js"),
  (await expressionOf("sandbox/runtime/runtime.ts", "runtime")).code,
);

const { GAMES } = /** @type {typeof import("../host/games/registry.js")} */ (
  await built("host/games/registry.js")
);
for (const game of GAMES) await writeKit(game);
await writePublicFingerprints(GAMES);
writeFileSync(BUILD_STAMP, fingerprint);
