// Builds dist/. The scripts in this folder are JavaScript with types in JSDoc, since they run before any build.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { BUILD_STAMP, ROOT, sourceFingerprint } from "./project.js";

/** @typedef {import("../host/engine/game.js").Game} Game */
/** @typedef {import("../sandbox/types.js").Bundle} Bundle */

const DIST = join(ROOT, "dist");

function compile() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.build.json"], { cwd: ROOT, stdio: "inherit" });
  chmodSync(join(DIST, "host/cli/main.js"), 0o755);
}

/** One file, so that a worker starts quickly and needs leave to read little else. */
async function bundleWorker() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["host/runner/local/child/main.ts"],
    outfile: "dist/worker.cjs",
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
 * Bundles a module into one expression for an isolate.
 * @param {string} entry
 * @param {string} exported the export that the expression evaluates to
 * @returns {Promise<Bundle>}
 */
async function bundleForIsolate(entry, exported) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: "bundle.js",
    write: false,
    bundle: true,
    target: "es2022",
    globalName: "bundled",
    sourcemap: "external",
    banner: { js: '(function () { "use strict";' },
    footer: { js: `return bundled.${exported}; })()` },
  });
  /** @param {string} ending */
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { code: textOf(".js"), sourceMap: textOf(".map") };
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
    kit.house[player] = await bundleForIsolate(`${folder}/house/${player}.ts`, "default");
  }
  mkdirSync(join(DIST, "kits"), { recursive: true });
  writeFileSync(join(DIST, "kits", `${name}.json`), JSON.stringify(kit));
}

const fingerprint = sourceFingerprint();
rmSync(DIST, { recursive: true, force: true });
compile();
await bundleWorker();
await bundlePages();
writeFileSync(
  join(DIST, "isolate-runtime.js"),
  (await bundleForIsolate("sandbox/runtime/runtime.ts", "runtime")).code,
);

/** @type {unknown} */
const registry = await import(pathToFileURL(join(DIST, "host/games/registry.js")).href);
for (const game of /** @type {{ GAMES: Game[] }} */ (registry).GAMES) await writeKit(game);
writeFileSync(BUILD_STAMP, fingerprint);
