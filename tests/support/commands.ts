// The command line in the test's own process, which saves starting Node and the compiler for each command.
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { vi } from "vitest";
import { runProgram } from "../../host/cli/program.js";
import { SandboxedWorker } from "../../host/runner/local/sandboxed-worker.js";
import { Pool } from "../../host/runner/pool.js";
import { Validator } from "../../validator/validator.js";
import { cachingValidator } from "./pool.js";
import { testWorker } from "./test-worker.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const { openShare } = Pool.prototype;

function openTestShare(this: Pool, ...args: Parameters<typeof openShare>) {
  // A command with --no-sandbox keeps its own kind of worker.
  if (this.makeWorker() instanceof SandboxedWorker) this.makeWorker = testWorker;
  return openShare.apply(this, args);
}

/** One at a time, since it borrows the process's streams and folder. `cardroom` in processes.ts starts a real one. */
export async function runCommand(args: (string | number)[], { cwd = ".", input = "", env = {} } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(process, "stdout", "get").mockReturnValue(stdout),
    vi.spyOn(process, "stderr", "get").mockReturnValue(stderr),
    vi.spyOn(Validator.prototype, "validate").mockImplementation(cachingValidator.validate),
    vi.spyOn(Pool.prototype, "openShare").mockImplementation(openTestShare),
  ];
  const [home, listeners] = [process.cwd(), SIGNALS.flatMap((signal) => process.listeners(signal))];
  for (const [name, value] of Object.entries({ npm_command: "test", ...env })) vi.stubEnv(name, value);
  process.chdir(cwd);
  let status: unknown;
  try {
    await runProgram(args.map(String));
  } finally {
    [status, process.exitCode] = [process.exitCode, undefined];
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const added of process.listeners(signal))
        if (!listeners.includes(added)) process.off(signal, added);
    for (const stream of [stdout, stderr]) stream.end();
  }
  return printed.then(([out, err]) => ({ status, stdout: out, stderr: err }));
}
