import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { UsageError } from "../../usage-error.js";

export const LOCK_FILE = "lock";

/** In a restarted container, the process that died may have had this one's id. */
const heldHere = new Set<string>();

/** Keeps two tournaments, or two servers, out of one folder. The lock of a process that has died is taken over. */
export function lockFolder(folder: string, user = "tournament"): () => void {
  const path = join(realpathSync(folder), LOCK_FILE);
  const take = (): void => writeFileSync(path, `${process.pid} ${hostname()}\n`, { flag: "wx" });
  try {
    take();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const [pid = "", host = hostname()] = readFileSync(path, "utf8").trim().split(" ");
    const isHeld = Number(pid) === process.pid ? heldHere.has(path) : isRunning(Number(pid));
    if (host !== hostname() || isHeld) {
      throw new UsageError(
        `Another ${user} is using ${folder}: process ${pid} on ${host}. If that has ended, delete ${path}.`,
      );
    }
    rmSync(path, { force: true });
    return lockFolder(folder, user);
  }
  heldHere.add(path);
  return () => {
    heldHere.delete(path);
    rmSync(path, { force: true });
  };
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
