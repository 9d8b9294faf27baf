import { mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { UsageError } from "./usage-error.js";

export const LOCK = "lock";

/** In a restarted container, the process that died may have had this one's id. */
const heldHere = new Set<string>();

/**
 * Keeps two tournaments, or two servers, out of one folder. The claim of a process that has died is removed.
 * Each process files its own claim before it looks for others, so two that start together cannot both go on.
 */
export function lockFolder(folder: string, user = "tournament"): () => void {
  const claims = join(realpathSync(folder), LOCK);
  const own = `${process.pid}@${hostname()}`;
  const refusal = (claim: string): UsageError =>
    new UsageError(
      `Another ${user} is using ${folder}: process ${claim.replace("@", " on ")}. If that has ended, delete ${claims}.`,
    );
  if (heldHere.has(claims)) throw refusal(own);

  function release(): void {
    heldHere.delete(claims);
    rmSync(join(claims, own), { force: true });
    try {
      rmdirSync(claims);
    } catch {
      // Another process has a claim in it.
    }
  }

  fileClaim(claims, own);
  heldHere.add(claims);
  for (const claim of readdirSync(claims).filter((name) => name !== own)) {
    if (mayBeAlive(claim)) {
      release();
      throw refusal(claim);
    }
    rmSync(join(claims, claim), { force: true });
  }
  return release;
}

function fileClaim(claims: string, name: string): void {
  mkdirSync(claims, { recursive: true });
  try {
    writeFileSync(join(claims, name), "");
  } catch (error) {
    // The last holder removed the folder just now.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    fileClaim(claims, name);
  }
}

function mayBeAlive(claim: string): boolean {
  const [, pid, host] = /^([1-9]\d*)@(.*)$/.exec(claim) ?? [];
  if (pid === undefined) return false;
  if (host !== hostname()) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
