import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { createRequire } from "node:module";
import { hostname } from "node:os";
import { join } from "node:path";
import { UsageError } from "./usage-error.js";

export const LOCK = "lock";

interface Locks {
  tryLock: (fd: number) => boolean;
}

/** Loaded late, so that commands which lock nothing need no native module for it. */
export const loadLocks = (): Locks => createRequire(import.meta.url)("fs-native-extensions") as Locks;

/**
 * Keeps two tournaments, or two servers, out of one folder, until the returned function is called.
 * The system holds the lock, and releases it however the process ends, so the file alone stops nobody.
 */
export function lockFolder(folder: string, user = "tournament"): () => void {
  const { tryLock } = loadLocks();
  const path = join(folder, LOCK);
  // Release 0.1 leaves a folder of this name when it crashes.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) rmSync(path, { recursive: true });

  // Windows neither locks nor truncates a file that is open only for appending.
  const fd = openSync(path, constants.O_RDWR | constants.O_CREAT);
  if (!tryLock(fd)) {
    closeSync(fd);
    throw new UsageError(`Another ${user} is using ${folder}${holderOf(path)}.`);
  }
  // The last holder may have removed the file between its opening and its locking.
  if (statSync(path, { throwIfNoEntry: false })?.ino !== fstatSync(fd).ino) {
    closeSync(fd);
    return lockFolder(folder, user);
  }
  signAsHolder(fd);
  return () => {
    try {
      rmSync(path, { force: true });
    } finally {
      closeSync(fd);
    }
  };
}

// The holder's name only improves a message, so neither a full disk nor a system that forbids reading a lock matters.

function signAsHolder(fd: number): void {
  try {
    ftruncateSync(fd);
    writeSync(fd, `: process ${process.pid} on ${hostname()}`);
  } catch {
    return;
  }
}

function holderOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
