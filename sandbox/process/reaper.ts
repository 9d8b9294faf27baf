import { type ChildProcess, spawn } from "node:child_process";

/**
 * Makes sure that a child does not outlive this process, even if this one is killed and the child is stuck
 * in native code. A shell waits on a pipe from here, and kills the child if the pipe closes without a word.
 * Windows needs none of this: there Node puts its children in a job that ends with it.
 */
export function reapWithParent(child: ChildProcess): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  const script = 'read -r word || kill -9 "$0"';
  const reaper = spawn("/bin/sh", ["-c", script, String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
  });
  // Without a shell, an idle child still ends when its channel closes.
  reaper.on("error", () => undefined);
  reaper.stdin.on("error", () => undefined);
  child.once("exit", () => reaper.stdin.end("ended\n"));
}
