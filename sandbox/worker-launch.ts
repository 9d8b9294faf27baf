import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { builtFile } from "./built-files.js";
import type { EngineFiles } from "./isolate/engine.js";
import type { EngineTrial } from "./isolate/try-engine.js";
import { confinedLaunch, INFO_FD, type Launch } from "./process/launch.js";

/** Newest first. Each release serves few versions of Node, and the last has the flaw GHSA-864f-rcv7-6rh4. */
const ENGINE_PACKAGES = ["isolated-vm", "isolated-vm-node22", "isolated-vm-node20"];

const NODE_FLAGS = [
  // isolated-vm crashes without it.
  "--no-node-snapshot",
  // Garbage collection then counts as the CPU time of the player that caused it.
  "--single-threaded-gc",
  // Node 24 would let the referee's short-lived garbage grow to 128 MB, and be no faster for it.
  "--max-semi-space-size=8",
];

export const engineCandidates = (): string[] =>
  ENGINE_PACKAGES.flatMap((name) => resolveFrom(import.meta.url, name));

/** Starts `entry` as a confined process that can host isolates. Its argument is the `EngineFiles`, as JSON. */
export function workerLaunch(entry: string): Launch {
  const candidates = engineCandidates();
  const loaders = candidates.flatMap((path) => resolveFrom(path, "node-gyp-build"));
  const files: EngineFiles = { candidates, runtimeSource: builtFile("isolate-runtime.js") };
  const packages = [...candidates, ...loaders].map((path) => dirname(path));
  return confinedLaunch(
    [...NODE_FLAGS, entry, JSON.stringify(files)],
    [entry, files.runtimeSource, ...new Set(packages)],
  );
}

let trial: EngineTrial | undefined;

/** Which release of isolated-vm a worker gets. It is tried once, in a process like theirs, since it may crash. */
export function triedEngine(): EngineTrial {
  if (trial) return trial;
  const { command, args, env } = workerLaunch(builtFile("try-engine.cjs"));
  const { status, signal, error, stdout } = spawnSync(command, args, {
    env,
    encoding: "utf8",
    stdio: Array<"pipe">(INFO_FD + 1).fill("pipe"),
  });
  // A process that was killed, or never started, may do better next time.
  if (status !== 0)
    return { problem: `cannot be started (${error?.message ?? signal ?? `exit status ${String(status)}`})` };
  return (trial = JSON.parse(stdout) as EngineTrial);
}

function resolveFrom(origin: string, name: string): string[] {
  try {
    return [createRequire(origin).resolve(name)];
  } catch {
    return [];
  }
}
