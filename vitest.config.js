import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Vite cannot read a .cts file, so the tests load the built one.
const COMPILER = join(import.meta.dirname, "dist/validator/compile/typescript.cjs");

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    alias: { "./typescript.cjs": COMPILER },
    server: { deps: { external: [/typescript\.cjs$/] } },
    setupFiles: ["tests/support/set-up.ts"],
    unstubEnvs: true,
    // Only to end a test that hangs. No test asserts a speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Files share their modules, so that each process loads the compiler once.
    isolate: false,
    // The tests mostly wait for child processes.
    maxWorkers: "100%",
  },
});
