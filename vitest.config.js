import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { defineConfig } from "vitest/config";

const ROOT = import.meta.dirname;

/** Tests import the source by its paths, and run the build, which is faster than what Vite's transform makes of it. */
const fromBuild = {
  name: "from-build",
  enforce: "pre",
  resolveId(specifier, importer) {
    if (!importer || !specifier.startsWith(".")) return undefined;
    const path = relative(ROOT, resolve(dirname(importer), specifier)).replaceAll(sep, "/");
    const isForBrowser = /^host\/(web|games\/\w+\/views)\//.test(path);
    return /^(sandbox|validator|host)\//.test(path) && !isForBrowser ? join(ROOT, "dist", path) : undefined;
  },
};

/** By `--mode`. docs/development.md says what each is for. */
const SUITES = {
  test: ["tests/**/*.test.ts"],
  sweep: ["tests/**/*.sweep.ts"],
  firefox: ["tests/**/*.firefox.ts"],
  quick: [
    "tests/docs.test.ts",
    "tests/host/{base,engine}/**/*.test.ts",
    "tests/host/games/*/!(scenarios|samples|house-at-table).test.ts",
    "tests/host/contest/{grading,report,settings}/*.test.ts",
    "tests/host/contest/gauntlet/{evidence,gauntlet}.test.ts",
    "tests/host/contest/tournament/{journal,pace,schedule,standings,stored-formats}.test.ts",
    "tests/host/runner/scheduler.test.ts",
    "tests/host/service/course/{database,entered}.test.ts",
    "tests/validator/{class,served-tree}.test.ts",
  ],
  node: [
    "tests/{sandbox,validator}/*.test.ts",
    "tests/host/{index,**/golden,engine/random}.test.ts",
    "tests/host/runner/local/*.{test,sweep}.ts",
    "tests/host/contest/tournament/stored-formats.{test,sweep}.ts",
    "tests/host/service/{course/database,http/outages}.test.ts",
  ],
};

export default defineConfig(({ mode }) => ({
  plugins: [fromBuild],
  test: {
    include: SUITES[mode],
    server: { deps: { external: [/\/dist\/(sandbox|validator|host)\//] } },
    globalSetup: ["tests/support/global-set-up.ts"],
    setupFiles: ["tests/support/set-up.ts"],
    unstubEnvs: true,
    // Only to end a test that hangs. No test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Files share their modules, so that each process loads the compiler once.
    isolate: false,
    // One is usually waiting for a timer or a child process.
    maxWorkers: availableParallelism() + 1,
  },
}));
