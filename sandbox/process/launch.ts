import { bubblewrapArgs, workingBubblewrap } from "./bubblewrap.js";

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
