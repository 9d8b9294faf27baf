import { type ChildProcess, spawn } from "node:child_process";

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

/**
 * Makes sure that a child does not outlive this process, even if this one is killed and the child is stuck
 * in native code. A shell waits on a pipe from here, and kills the child if the pipe closes without a word.
 */
export function reapWithParent(child: ChildProcess): void {
  if (!HAS_PROCESS_GROUPS || child.pid === undefined) return;
  const script = 'read -r word || kill -s KILL -- "-$0"';
  const reaper = spawn("/bin/sh", ["-c", script, String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
    // Out of reach of the Ctrl-C that ends this process.
    detached: true,
  });
  // Without a shell, an idle child still ends when its channel closes.
  reaper.on("error", () => undefined);
  reaper.stdin.on("error", () => undefined);
  child.once("exit", () => reaper.stdin.end("ended\n"));
}
