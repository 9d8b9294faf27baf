import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { builtFile } from "../../sandbox/built-files.js";
import { HostError, messageOf } from "../../sandbox/host-error.js";
import type { GameBuild } from "./types.js";

const MAX_PACKAGE_BYTES = 64 * 2 ** 20;

/** In a process of its own, so that a server never holds a compiler. It is not confined, since the folder is the staff's. */
export async function buildApart(folder: string): Promise<GameBuild> {
  const args = ["--liftoff-only", builtFile("validator/game/main.js"), resolve(folder)];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: MAX_PACKAGE_BYTES });
    return JSON.parse(stdout) as GameBuild;
  } catch (error) {
    throw new HostError(`The game in ${folder} could not be built: ${messageOf(error)}`);
  }
}
