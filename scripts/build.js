// Builds dist/. The scripts in this folder are JavaScript with types in JSDoc, since they run before any build.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD_STAMP, DIST, ROOT, sourceFingerprint } from "./project.js";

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

/** A script and a style sheet for each kind of report, for the service's pages and for the live tables, and the editor's script. */
async function bundlePages() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      report: "host/web/report/main.tsx",
      copying: "host/web/copying/main.tsx",
      service: "host/web/service/main.tsx",
      editor: "host/web/editor/main.ts",
      tables: "host/web/tables/main.tsx",
    },
    outdir: "dist/web",
    bundle: true,
    minify: true,
    target: "es2022",
  });
}

/** As one expression. */
async function bundleIsolateRuntime() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["sandbox/runtime/runtime.ts"],
    outfile: "dist/isolate-runtime.js",
    bundle: true,
    target: "es2022",
    globalName: "bundled",
    banner: { js: '(function () { "use strict";' },
    footer: { js: "return bundled.runtime; })()" },
  });
}

const fingerprint = sourceFingerprint();
rmSync(DIST, { recursive: true, force: true });
compile();
await bundleCommandLine();
await bundleChildProcesses();
await bundlePages();
await bundleIsolateRuntime();
await import("./build-games.js");
writeFileSync(BUILD_STAMP, fingerprint);
