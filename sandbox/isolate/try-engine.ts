// The entry point of a process that only tries isolated-vm, and prints how that went. Its argument is a worker's.
import { createRequire } from "node:module";
import { type EngineFiles, loadIsolatedVm } from "./engine.js";

/** `problem` is the rest of a sentence about isolated-vm. */
export type EngineTrial = { version: string } | { problem: string };

function tryEngine({ candidates }: EngineFiles): EngineTrial {
  const loaded = loadIsolatedVm(candidates);
  if ("problem" in loaded) return loaded;
  const isolate = new loaded.ivm.Isolate({ memoryLimit: 8 });
  isolate.createContextSync();
  isolate.dispose();
  const { version } = createRequire(loaded.path)("./package.json") as { version: string };
  return { version };
}

process.stdout.write(JSON.stringify(tryEngine(JSON.parse(process.argv[2] ?? "") as EngineFiles)));
