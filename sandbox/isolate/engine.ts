import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { HostError, messageOf } from "../host-error.js";
import { installAdvice, THIS_SYSTEM } from "./install-advice.js";
import type { IsolatedVm } from "./isolated-vm.js";

/** Where a worker finds the engine. The parent looks, since a worker may read almost nothing. */
export interface EngineFiles {
  /** Entry points of the installed isolated-vm releases, newest first. */
  candidates: string[];
  runtimeSource: string;
}

export interface Engine {
  ivm: IsolatedVm;
  runtimeSource: string;
}

export function loadEngine({ candidates, runtimeSource }: EngineFiles): Engine {
  const loaded = loadIsolatedVm(candidates);
  if ("problem" in loaded)
    throw new HostError(
      `The sandbox needs the package isolated-vm, which ${loaded.problem}. ${installAdvice(THIS_SYSTEM)}`,
    );
  return { ivm: loaded.ivm, runtimeSource: readFileSync(runtimeSource, "utf8") };
}

/** The first that loads. Otherwise what is wrong with the newest, as the rest of a sentence about isolated-vm. */
export function loadIsolatedVm(
  candidates: string[],
): { ivm: IsolatedVm; path: string } | { problem: string } {
  let problem: string | undefined;
  for (const path of candidates) {
    try {
      return { ivm: createRequire(path)(path) as IsolatedVm, path };
    } catch (error) {
      problem ??= `does not load (${messageOf(error).split("\n", 1).join("")})`;
    }
  }
  return { problem: problem ?? "is not installed" };
}
