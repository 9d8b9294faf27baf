import { createRequire } from "node:module";
import type Database from "better-sqlite3";
import { HostError, messageOf } from "../../sandbox/host-error.js";

/**
 * Release 13 of better-sqlite3 comes with its binaries, but crashes a Node before 22.14, which brought Node-API 10.
 * Release 12 gets its binary from an install script.
 */
const PACKAGES = [
  ...(Number(process.versions.napi) >= 10 ? ["better-sqlite3-node22"] : []),
  "better-sqlite3",
];

export const SQLITE_ADVICE =
  "Install Cardroom again under Node 22.14 or later, with its optional dependencies. Under an older Node, " +
  "let npm run the script of better-sqlite3, which may need python3, make and g++.";

export type SqliteTrial = { Sqlite: typeof Database; version: string } | { problem: string };

/** `problem` is the rest of a sentence about better-sqlite3. */
export function trySqlite(packages = PACKAGES): SqliteTrial {
  let problem: string | undefined;
  for (const name of packages) {
    let isInstalled = false;
    try {
      const Sqlite = createRequire(import.meta.url)(name) as typeof Database;
      isInstalled = true;
      // The binary is loaded only for the first database.
      const database = new Sqlite(":memory:");
      const version = database.prepare("SELECT sqlite_version()").pluck().get() as string;
      database.close();
      return { Sqlite, version };
    } catch (error) {
      if (isInstalled) problem ??= `does not load (${messageOf(error).replace(/(\. Tried:)?\n.*/s, "")})`;
    }
  }
  return { problem: problem ?? "is not installed" };
}

export function loadSqlite(packages = PACKAGES): typeof Database {
  const trial = trySqlite(packages);
  if ("Sqlite" in trial) return trial.Sqlite;
  throw new HostError(`A course needs the package better-sqlite3, which ${trial.problem}. ${SQLITE_ADVICE}`);
}
