import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { loadSqlite } from "../../host/base/sqlite.js";

/** A folder that all the test files share, and that no later run sees. */
export default function setUp(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "cardroom-tests-"));
  project.provide("runFolder", folder);
  new (loadSqlite())(join(folder, "memo.sqlite"))
    .exec("PRAGMA journal_mode = WAL; CREATE TABLE memo (key TEXT PRIMARY KEY, value BLOB)")
    .close();
  return () => rmSync(folder, { recursive: true, force: true });
}
