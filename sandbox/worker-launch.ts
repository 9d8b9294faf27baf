import { createRequire } from "node:module";
import { dirname } from "node:path";
import { builtFile } from "./built-files.js";
import type { EngineFiles } from "./isolate/engine.js";
import { confinedLaunch, type Launch } from "./process/launch.js";

/** Newest first. No release that is free of GHSA-864f-rcv7-6rh4 builds on Node 20, hence the second. */
const ENGINE_PACKAGES = ["isolated-vm", "isolated-vm-node20"];

const NODE_FLAGS = [
  // isolated-vm crashes without it.
  "--no-node-snapshot",
  // Garbage collection then counts as the CPU time of the player that caused it.
  "--single-threaded-gc",
];

/** Starts `entry` as a confined process that can host isolates. Its argument is the `EngineFiles`, as JSON. */
export function workerLaunch(entry: string): Launch {
  const candidates = ENGINE_PACKAGES.flatMap((name) => resolveFrom(import.meta.url, name));
  const loaders = candidates.flatMap((path) => resolveFrom(path, "node-gyp-build"));
  const files: EngineFiles = { candidates, runtimeSource: builtFile("isolate-runtime.js") };
  const packages = [...candidates, ...loaders].map((path) => dirname(path));
  return confinedLaunch(
    [...NODE_FLAGS, entry, JSON.stringify(files)],
    [entry, files.runtimeSource, ...new Set(packages)],
  );
}

/** Whether only the release with that flaw is installed. */
export function usesFlawedEngine(): boolean {
  return resolveFrom(import.meta.url, "isolated-vm").length === 0;
}

function resolveFrom(origin: string, name: string): string[] {
  try {
    return [createRequire(origin).resolve(name)];
  } catch {
    return [];
  }
}
