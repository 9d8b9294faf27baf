// What one test has compiled or played, the others of that run look up. The same bundles and seed always give the same
// game, which the runner's own tests and the stored runs hold it to.
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { inject } from "vitest";
import { sha256 } from "../../host/base/hash.js";
import { loadSqlite } from "../../host/base/sqlite.js";

function open() {
  const database = new (loadSqlite())(join(inject("runFolder"), "memo.sqlite"), { timeout: 60_000 });
  database.pragma("synchronous = OFF");
  return {
    read: database.prepare("SELECT value FROM memo WHERE key = ?").pluck(),
    write: database.prepare("INSERT OR IGNORE INTO memo VALUES (?, ?)"),
  };
}

let statements: ReturnType<typeof open> | undefined;

export const keyOf = (...parts: unknown[]) => sha256(JSON.stringify(parts));

export function recall(key: string) {
  const stored = (statements ??= open()).read.get(key) as Buffer | undefined;
  return stored && deserialize(stored);
}

export function remember<Value>(key: string, value: Value) {
  (statements ??= open()).write.run(key, serialize(value));
  return value;
}
