import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { loadSqlite } from "../../../../host/base/sqlite.js";
import { MIGRATIONS, openDatabase } from "../../../../host/service/course/store/database.js";
import { file, folder, newPath } from "../../../support/files.js";
import { inProcessValidator } from "../../../support/pool.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

const Database = loadSqlite();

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

async function serveStored(format: number, changes = "", poolOptions = {}) {
  const data = folder();
  new Database(join(data, "course.sqlite"))
    .exec(readFileSync(join(import.meta.dirname, `stored/format-${format}.sql`), "utf8") + changes)
    .close();
  const course = await serveCourse({ data, game: undefined }, poolOptions);
  onTestFinished(course.close);
  return course;
}

// A course as each release stored it. These are never edited: every later release must open them whole.
test.each(MIGRATIONS.map((_, index) => index + 1))("a course of format %i opens whole", async (format) => {
  const { get, call, service, verdict } = await serveStored(format);
  expect(await get("staff", "/api/course")).toMatchObject({
    title: "Stored",
    notices: [{ text: "Hello" }],
    tournaments: [{ isPublished: true }],
  });
  // An upload of format 1 is compiled in the background, and this one is then qualified again.
  await until(() => service.course.uploads.get(1).bundleHash);
  await verdict(1);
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

test("a draft opens on an upload of format 1 that still waits for its player", async () => {
  let goOn: () => void;
  const held = new Promise<void>((resolve) => (goOn = resolve));
  const validator = {
    ...inProcessValidator,
    validate: async (request) => (request.onlyReads || (await held), inProcessValidator.validate(request)),
  };
  const { get } = await serveStored(1, "", { makeValidator: () => validator });
  const { basisId } = await get("staff", "/api/teams/T11/draft").finally(goOn);
  expect(basisId).toBe(1);
});

test("a course of format 3 keeps its round and its regrade", async () => {
  const { get } = await serveStored(3);
  expect(await get("staff", "/api/tournaments/1")).toMatchObject({
    name: "Final",
    counts: true,
    teams: ["T11", "T12"],
    goal: { gradePoints: 1 },
  });
  expect((await get("staff", "/api/tournaments/1/regrades")).regrades).toMatchObject([
    { status: "applied", reason: "again", after: { status: "regraded" } },
  ]);
});

test("a course of format 4 still plays its own game as it did", async () => {
  const { call, ending } = await serveStored(4);
  await call("staff", "POST /api/tournaments", { deals: 2, seed: "s" });
  expect((await ending(2)).result).toEqual({ ...(await ending(1)).result, game: "auction" });
});

test("a course of format 5 keeps its drafts and its ladder", async () => {
  const { get } = await serveStored(5);
  expect(await get("staff", "/api/teams/T11/draft")).toMatchObject({
    basisId: 1,
    modules: [{ name: "T11.ts" }, { name: "helper.ts", text: "// a helper" }],
    earlier: [{ before: "opening upload 1" }],
  });
  expect(await get("staff", "/api/ladder")).toMatchObject({
    mode: "anonymous",
    round: { rows: [{ name: "T11" }, { name: "house:random" }] },
  });
});

test("the staff of an older course are owners, its links work, and its log is told in sentences", async () => {
  const token = "a-stored-token";
  const hash = createHash("sha256").update(token).digest("hex");
  const { get } = await serveStored(
    3,
    `UPDATE teams SET tokenHash = '${hash}' WHERE name = 'T11'; INSERT INTO staff VALUES ('Earlier', 'x');`,
  );
  expect(await get(token, "/api/course")).toMatchObject({ role: "team", name: "T11" });
  expect((await get("staff", "/api/staff")).staff).toContainEqual({ name: "Earlier", role: "owner" });
  const sentences = async (team: string) =>
    (await get("staff", `/api/tournaments/1/appeals/${team}`)).actions.map(({ sentence }) => sentence);
  const [own, other] = [await sentences("T11"), await sentences("T12")];
  expect(own).toEqual(
    expect.arrayContaining([
      "admin gave T11 an extension until 2031-01-01T00:00:00.000Z.",
      "admin set the grade of T11 in tournament 1 to 55, because: appeal.",
    ]),
  );
  expect([...own, ...other].filter((sentence) => /applied regrade 1/.test(sentence))).toHaveLength(1);
  expect(other.join()).not.toMatch(/extension|appeal|[{}]/);
});

test("a course of format 6 keeps its roles, its students' links, its house player and a tournament's curve", async () => {
  const { get } = await serveStored(6);
  expect((await get("staff", "/api/staff")).staff).toContainEqual({ name: "Assistant", role: "assistant" });
  expect((await get("staff", "/api/teams/T11/students")).students).toMatchObject([{ hasLink: true }]);
  expect(await get("staff", "/api/submissions/1")).toMatchObject({ sentBy: "Student 1" });
  expect((await get("staff", "/api/house")).players).toMatchObject([{ name: "house:Yardstick" }]);
  expect(await get("staff", "/api/tournaments/1/gradebook")).toMatchObject({
    hasOwnCurve: true,
    policy: { excluded: 5 },
  });
});

/** What release 0.1 makes of upload 1. The stored example has the fingerprint of a compiler from before it. */
const AS_RELEASED =
  "UPDATE uploads SET fingerprint = '3b2ee564197dedaa93d30d22d02600f451ce47af9e41f26db81b38c58cee4457' WHERE id = 1;";

test.each([
  [1, 1],
  [2, 0],
])("an upload of format %i plays on its old verdict, and is compiled %i times", async (format, expected) => {
  let compilations = 0;
  const validator = {
    ...inProcessValidator,
    validate: (request) => (compilations++, inProcessValidator.validate(request)),
  };
  const course = await serveStored(format, AS_RELEASED, { makeValidator: () => validator });
  const before = await course.get("staff", "/api/submissions/1");
  const sources = unzipSync((await course.call("staff", "GET /api/sources.zip")).bytes);
  expect(Buffer.from(sources["T11/T11.ts"]).toString()).toContain("export function PlayCard");

  await course.call("staff", "POST /api/tournaments", { deals: 2, seed: "s" });
  expect((await course.ending(2)).result).toMatchObject((await course.ending(1)).result);
  expect([compilations, await course.get("staff", "/api/submissions/1")]).toEqual([expected, before]);
});

test.each([
  ["compiles to other code now", "fingerprint = 'other'"],
  ["failed, and left no record of the game", "status = 'failed'"],
])("an upload of format 1 that %s is qualified anew before it plays", async (_name, change) => {
  const course = await serveStored(1, `UPDATE uploads SET ${change}, cpuMsPerDeal = -1 WHERE id = 1;`);
  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  expect((await course.ending(2)).result.standings).toHaveLength(2);
  expect((await course.get("staff", "/api/overview")).teams[0].cpuMsPerDeal).toBeGreaterThan(0);
});
