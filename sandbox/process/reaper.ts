import { type ChildProcess, spawn } from "node:child_process";
import type { Writable } from "node:stream";

/**
 * A child leads a process group of its own, which is killed whole: bubblewrap and the compiler start processes
 * too. Windows has no such groups, and there Node puts its children in a job that ends with it.
 */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

export function killGroup(child: ChildProcess): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  killProcess(HAS_PROCESS_GROUPS ? -child.pid : child.pid);
}

export function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}

/** Each line names all the groups that are alive. When the pipe closes, those of the last line are killed. */
const REAP = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const groups = new Set<number>();
let reaper: Writable | undefined;

/**
 * Makes sure that a child does not outlive this process, even if this one is killed and the child is stuck
 * in native code. One shell waits on a pipe from here, for as long as there are children.
 */
export function reapWithParent(child: ChildProcess): void {
  if (!HAS_PROCESS_GROUPS || child.pid === undefined) return;
  const group = -child.pid;
  groups.add(group);
  tellReaper();
  child.once("exit", () => {
    groups.delete(group);
    tellReaper();
  });
}

function tellReaper(): void {
  if (!reaper?.writable) reaper = startReaper();
  reaper.write(`${[...groups].join(" ")}\n`);
  if (groups.size === 0) reaper.end();
}

function startReaper(): Writable {
  const shell = spawn("/bin/sh", ["-c", REAP], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
    // Out of reach of the Ctrl-C that ends this process.
    detached: true,
  });
  // Without a shell, an idle child still ends when its channel closes.
  shell.on("error", () => undefined);
  return shell.stdin.on("error", () => undefined);
}
