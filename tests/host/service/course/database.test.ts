import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { MIGRATIONS, openDatabase } from "../../../../host/service/course/store/database.js";
import { file, folder, newPath } from "../../../support/files.js";
import { serveCourse } from "../../../support/service.js";

test("a database is brought up to date step by step, or not at all", () => {
  const path = newPath();
  const first = "CREATE TABLE t (a); INSERT INTO t VALUES (1)";
  openDatabase(path, [first]).close();
  expect(() => openDatabase(path, [first, "ALTER TABLE t ADD b", "nonsense"])).toThrow(/cannot be opened/);
  const database = openDatabase(path, [first, "ALTER TABLE t ADD b DEFAULT 2"]);
  expect([
    database.prepare("SELECT * FROM t").all(),
    database.pragma("journal_mode", { simple: true }),
  ]).toEqual([[{ a: 1, b: 2 }], "wal"]);
  database.close();
  expect(() => openDatabase(path, [first])).toThrow(/format 2.*newer release/);
});

test("another kind of file is refused", () => {
  expect(() => openDatabase(file("course.sqlite", "x".repeat(999)))).toThrow(/not a database/);
});

// A course as each release stored it. These are never edited: every later release must open them whole.
test.each(MIGRATIONS.map((_, index) => index + 1))("a course of format %i opens whole", async (format) => {
  const data = folder();
  new Database(join(data, "course.sqlite"))
    .exec(readFileSync(join(import.meta.dirname, `stored/format-${format}.sql`), "utf8"))
    .close();
  const { get, call, close } = await serveCourse({ data });
  onTestFinished(close);
  expect(await get("staff", "/api/course")).toMatchObject({
    title: "Stored",
    notices: [{ text: "Hello" }],
    tournaments: [{ isPublished: true }],
  });
  expect(await get("staff", "/api/teams/T11")).toMatchObject({
    enteredId: 1,
    extension: /^2031/,
    uploads: [{ status: "rejected" }, { status: "qualified" }],
  });
  expect((await get("staff", "/api/submissions/2")).diagnostics[0]).toMatchObject({ code: "missing-export" });
  expect((await call("staff", "GET /api/tournaments/1/grades")).bytes.toString()).toMatch(
    /^T11,Student 1,01,.*,55\.00,overridden$/m,
  );
  expect((await get("staff", "/api/audit")).entries.length).toBeGreaterThan(5);
});
