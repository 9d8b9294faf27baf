import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { HostError, messageOf } from "../host-error.js";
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

const INSTALL_ADVICE =
  "Install Cardroom again under the Node version that you use now, with optional dependencies and install " +
  "scripts allowed. Node 24 or later needs nothing more. Older versions compile isolated-vm, " +
  "which takes python3, make and g++.";

export function loadEngine({ candidates, runtimeSource }: EngineFiles): Engine {
  const reasons: string[] = [];
  for (const path of candidates) {
    try {
      const ivm = createRequire(path)(path) as IsolatedVm;
      return { ivm, runtimeSource: readFileSync(runtimeSource, "utf8") };
    } catch (error) {
      reasons.push(messageOf(error).split("\n", 1).join(""));
    }
  }
  const why = reasons.length === 0 ? "is not installed" : `does not load (${reasons.join("; ")})`;
  throw new HostError(`The sandbox needs the package isolated-vm, which ${why}. ${INSTALL_ADVICE}`);
}
