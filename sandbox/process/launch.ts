import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** How to start a child process. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** The command is bubblewrap, which reports the id of the process inside on `INFO_FD`. */
  isWrapped: boolean;
}

export const INFO_FD = 5;

/** No secret of the parent, and the same time zone and locale on every machine. */
const ENVIRONMENT = { TZ: "UTC", LC_ALL: "C" };

/** Node with an empty environment. */
export function plainLaunch(nodeArgs: string[]): Launch {
  return { command: process.execPath, args: nodeArgs, env: ENVIRONMENT, isWrapped: false };
}

/**
 * Node that can read only `readable`, and can neither write nor start a process.
 * Where bubblewrap works, the kernel enforces this too, and takes the network away.
 */
export function confinedLaunch(nodeArgs: string[], readable: string[]): Launch {
  const hasStableFlag = process.allowedNodeEnvironmentFlags.has("--permission");
  const args = [
    hasStableFlag ? "--permission" : "--experimental-permission",
    "--allow-addons",
    "--no-warnings",
    // isolated-vm's loader looks for this file to tell musl from glibc.
    ...[...readable, "/etc/alpine-release"].map((path) => `--allow-fs-read=${path}`),
    ...nodeArgs,
  ];
  const bubblewrap = workingBubblewrap();
  if (bubblewrap === undefined) return plainLaunch(args);
  return {
    command: bubblewrap,
    args: [...bubblewrapArgs(readable), "--info-fd", String(INFO_FD), process.execPath, ...args],
    env: ENVIRONMENT,
    isWrapped: true,
  };
}

function bubblewrapArgs(readable: string[]): string[] {
  const ownLibraries = join(dirname(process.execPath), "..", "lib");
  const system = ["/usr", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alpine-release", ownLibraries];
  return [
    ...["--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"],
    ...[...system, process.execPath, ...readable].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--proc", "/proc", "--remount-ro", "/", "--chdir", "/"],
  ];
}

const probed = new Map<string, boolean>();

/** Bubblewrap's path, if it is installed and can start Node here. In many containers it cannot. */
export function workingBubblewrap(): string | undefined {
  if (process.platform !== "linux" || process.env.CARDROOM_BUBBLEWRAP === "off") return undefined;
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => folder.startsWith("/"));
  const path = folders.map((folder) => join(folder, "bwrap")).find(isExecutable);
  if (path === undefined) return undefined;
  if (!probed.has(path)) {
    const args = [...bubblewrapArgs([]), process.execPath, "--eval", "0"];
    probed.set(path, spawnSync(path, args, { env: ENVIRONMENT, stdio: "ignore" }).status === 0);
  }
  return probed.get(path) ? path : undefined;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
