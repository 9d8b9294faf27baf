import { isDeepStrictEqual } from "node:util";
import { hearProgram } from "../runner/tcp/program-under-test.js";
import { listen, LOOPBACK } from "../runner/tcp/sockets.js";
import { readPairs } from "../runner/tcp/test-pairs.js";
import { UsageError } from "../base/usage-error.js";
import { secondsIn } from "../base/duration.js";
import type { Job } from "../contest/job.js";
import { requireWire } from "./one-game.js";

export interface RemoteTestOptions {
  /** Where the program listens. Without it, the program speaks on stdin and stdout. */
  port?: number;
  /** For the program's start, and for each reply. */
  timeout: string;
}

export interface PairResult {
  name: string;
  passed: boolean;
  expected: unknown[];
  actual: unknown[];
  /** What cut the replies short. */
  problem?: string;
  /** How the program failed, if it did. Only its replies decide the verdict. */
  crash?: string;
  /** The end of what the program printed besides. */
  log: string;
}

export interface RemoteTestResult {
  passed: number;
  failed: number;
  pairs: PairResult[];
}

/** Runs the program once for each pair in the folder. */
export async function runRemoteTest(
  job: Job,
  folder: string,
  command: readonly [string, ...string[]],
  { port, timeout }: RemoteTestOptions,
): Promise<RemoteTestResult> {
  requireWire(job);
  if (port === 0)
    throw new UsageError("--port must be the one that the program listens on, so it cannot be 0.");
  const program = {
    command,
    port,
    patienceMs: Math.ceil(1000 * secondsIn(timeout, "timeout")),
    signal: job.signal,
  };
  const tests = await readPairs(folder);
  // If the port is taken, the replies would be some other program's.
  if (port !== undefined) (await listen({ host: LOOPBACK, port })).server.close();

  const pairs: PairResult[] = [];
  for (const pair of tests) {
    const { name, expected } = pair;
    const { replies: actual, ...remarks } = await hearProgram(program, pair);
    job.signal?.throwIfAborted();
    const passed = remarks.problem === undefined && isDeepStrictEqual(actual, expected);
    pairs.push({ name, passed, expected, actual, ...remarks });
  }
  const passed = pairs.filter((pair) => pair.passed).length;
  return { passed, failed: pairs.length - passed, pairs };
}
