// The command line in the test's own process, which saves starting Node and the compiler for each command.
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { vi } from "vitest";
import { runProgram } from "../../host/cli/program.js";
import { Validator } from "../../validator/validator.js";
import { cachingValidator } from "./pool.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One at a time, since it borrows the process's streams and folder. `cardroom` in processes.ts starts a real one. */
export async function runCommand(args: (string | number)[], { cwd = ".", input = "", env = {} } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(process, "stdout", "get").mockReturnValue(stdout),
    vi.spyOn(process, "stderr", "get").mockReturnValue(stderr),
    vi.spyOn(Validator.prototype, "validate").mockImplementation(cachingValidator.validate),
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
