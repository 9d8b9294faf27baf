// Why a write failed, where the cause is the disk's and not the data's.
import { HostError } from "../../sandbox/host-error.js";
import { UsageError } from "./usage-error.js";

const FULL = "the disk is full, with no room left";
const FAILING = "the disk refuses to write, and may be full";

/** By the system's or SQLite's code for an error. */
const PROBLEMS: [code: RegExp, problem: string][] = [
  // SQLite reports a full disk as the last of these when it cannot grow its index of the log.
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, FULL],
  [/^EROFS$/, "the disk is read-only"],
  [/^(EACCES|EPERM|SQLITE_READONLY)/, "there is no permission to write there"],
  [/^(EIO|SQLITE_IOERR)/, FAILING],
];

/** A clause such as "the disk is full", which names no path. Undefined for any other error. */
export function storageProblem(error: unknown): string | undefined {
  const { code } = (error ?? {}) as { code?: unknown };
  return PROBLEMS.find(([pattern]) => typeof code === "string" && pattern.test(code))?.[1];
}

/** The error for a user who gave a command: `what` failed, and why. Any other error is returned as it is. */
export function explainStorage(error: unknown, what: string): unknown {
  const problem = storageProblem(error);
  if (problem === undefined) return error;
  if (problem !== FULL && problem !== FAILING)
    return new UsageError(`${what}: ${problem}.`, { cause: error });
  return new HostError(
    `${what}: ${problem}. What was stored is safe. Make room, and give the same command again.`,
    { cause: error },
  );
}
