import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/set-up.ts"],
    // Only to end a test that hangs. No test asserts a speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The tests mostly wait for child processes.
    maxWorkers: "100%",
  },
});
