import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { sevens } from "../../../support/built-in.js";
import { folder, zip } from "../../../support/files.js";
import { CORRECT, inserting } from "../../../support/players.js";
import { until } from "../../../support/processes.js";
import { serveCourse, STAFF } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse();
  await course.enrol("T11", "T12", "T13", "T14", "T15");
});
afterAll(() => course.close());

const unzipped = async (who: string, path: string) =>
  Object.fromEntries(
    Object.entries(unzipSync((await course.call(who, `GET ${path}`)).bytes)).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString(),
    ]),
  );

test.each([
  ["no file", {}, undefined, 400, /no file/],
  ["a path that leaves its folder", { "../T12/T12.ts": "" }, undefined, 400, /cannot be the name/],
  ["a name twice", { "T11.ts": "", "t11.TS": "" }, undefined, 400, /twice/],
  ["a file where a folder is", { "a/b.ts": "", a: "" }, undefined, 400, /twice/],
  ["another kind", { "T11.ts": "" }, "draft", 400, /optional or final/],
  ["a file over 20 MB", { "T11.zip": Buffer.alloc(20 * 2 ** 20 + 1) }, undefined, 413, /20 MB/],
  [
    "files over 20 MB together",
    { a: Buffer.alloc(15 * 2 ** 20), b: Buffer.alloc(15 * 2 ** 20) },
    undefined,
    413,
    /20 MB/,
  ],
])("an upload with %s is refused, and not kept", async (_name, files, kind, status, message) => {
  expect(await course.send("T11", "T11", files, kind)).toMatchObject({
    status,
    json: { code: /./, message },
  });
  expect((await course.get("T11", "/api/teams/T11")).uploads).toEqual([]);
});

test("another team's module is no entry", async () => {
  const { id } = (await course.send("T11", "T11", { "T12.ts": CORRECT })).json;
  expect(await course.verdict(id)).toMatchObject({
    team: "T11",
    status: "rejected",
    diagnostics: [{ code: "no-main-module" }],
    scenarios: [],
  });
});

test("submit uploads a folder, and its verdict has the failing game with the console, and no path of the server", async () => {
  const root = folder({
    "src/T12.ts": 'export * from "../lib/T12Core";',
    "lib/T12Core.ts": inserting("start", 'console.log("seats", players); if (players > 19) throw 0;'),
  });
  const { status, stdout } = await runCommand(["submit", root, "--server", course.url], {
    env: { CARDROOM_TOKEN: course.teams.T12 },
  });
  expect([status, stdout]).toEqual([
    1,
    /FAIL +larger-limits(.*\n)+.*cardroom play T12 --scenario larger-limits(.*\n)+.*does not qualify/,
  ]);

  const verdict = await course.verdict((await course.get("T12", "/api/teams/T12")).uploads[0].id);
  expect(
    verdict.failingGame.transcript.seats.flatMap(({ console }: { console: string[] }) => console),
  ).toEqual([/^seats 2\d$/]);
  expect(JSON.stringify(verdict)).not.toContain(course.data);
  expect(
    await runCommand(["submit", root, "--server", course.url], { env: { CARDROOM_TOKEN: "wrong" } }),
  ).toMatchObject({ status: 2, stderr: /does not know/ });
});

test("submit sends the file that it is given, and not an older one beside it", async () => {
  const root = folder({ "T11.ts": CORRECT, "T11 (1).ts": "const = 1;" });
  const { status, stdout } = await runCommand(
    ["submit", `${root}/T11 (1).ts`, "--server", course.url, "--team", "T11"],
    { env: { CARDROOM_TOKEN: STAFF } },
  );
  expect([status, stdout]).toEqual([1, /\[syntax\]/]);
});

test("a late upload is kept and marked, and enters once accepted or covered by an extension", async () => {
  await course.call("staff", "PUT /api/terms", {
    title: "x",
    deadlines: { optional: null, final: "2001-01-01T00:00:00+02:00" },
    lastUploadCounts: false,
  });
  const { id } = (
    await course.send("staff", "T13", { "work (2).zip": zip({ "a/T13.ts": sevens.package.starter }) })
  ).json;
  expect(await course.verdict(id)).toMatchObject({ status: "qualified", isLate: true, uploadedBy: "admin" });
  const entered = async () => (await course.get("T13", "/api/teams/T13")).enteredId;
  expect(await entered()).toBeNull();
  await course.call("staff", `PUT /api/submissions/${id}/late`, { accepted: true });
  expect(await entered()).toBe(id);
  await course.call("staff", `PUT /api/submissions/${id}/late`, { accepted: false });
  await course.call("staff", "PUT /api/teams/T13/extension", { until: "2999-01-01T00:00:00Z" });
  expect(await entered()).toBe(id);
  expect((await course.call("staff", "PUT /api/teams/T11/pin", { id })).status).toBe(404);
  const actions = (await course.get("staff", "/api/audit")).entries.map(
    ({ actor, action }: Record<string, string>) => `${actor}: ${action}`,
  );
  expect(actions.slice(0, 5)).toEqual(
    ["extension", "late upload", "late upload", "upload", "terms"].map((action) => `staff admin: ${action}`),
  );
});

test("staff see who is identical, what a deal costs, and every team's sources", async () => {
  await course.verdict(
    await course.upload(
      "T14",
      `// Our own work.\n${sevens.package.starter.replaceAll("  ", "\t")}`,
      "optional",
    ),
  );
  await until(() => course.service.publicPlayers.size > 0);
  const { teams, msPerDeal } = await course.get("staff", "/api/overview");
  expect(teams.map(({ identicalTo }: { identicalTo: string[] }) => identicalTo)).toEqual([
    [],
    [],
    ["T14", "the starter"],
    ["T13", "the starter"],
    [],
  ]);
  expect([teams[1].latest.reason, msPerDeal > 0]).toEqual([/larger-limits.*\(in InitGame\)$/, true]);
  expect(Object.keys(await unzipped("staff", "/api/sources.zip")).sort()).toEqual([
    "T11/T11.ts",
    "T12/T12.ts",
    "T12/_up/lib/T12Core.ts",
    "T13/T13.ts",
    "T14/T14.ts",
  ]);
});

test("new settings qualify the entered upload again, and then the one that takes its place", async () => {
  const older = await course.upload("T15", CORRECT, "optional");
  const newer = await course.upload(
    "T15",
    inserting("start", "if (players === 13 && GameSpecialNum === 2 && GameNumRepBase === 15) throw 0;"),
    "optional",
  );
  expect([(await course.verdict(older)).status, (await course.verdict(newer)).status]).toEqual([
    "qualified",
    "qualified",
  ]);
  await course.enrol("T15");

  const put = (text: string) =>
    course.call("staff", "PUT /api/settings", text, { "content-type": "text/plain" });
  expect(await put('{ "tableSize": [13] }')).toMatchObject({
    status: 400,
    json: { message: /did you mean tableSizes/ },
  });
  expect(await put('{ "house": ["/some/path.ts"] }')).toMatchObject({
    status: 400,
    json: { message: /reads no path/ },
  });
  await put(
    '\ufeff// Spring\r\n{ "tableSizes": [13], "rules": { "GameSpecialNum": 2, "GameNumRepBase": 15 } }',
  );
  expect((await course.verdict(newer)).status).toBe("failed");
  expect([
    (await course.verdict(older)).scenarios[0].games,
    (await course.get("T15", "/api/teams/T15")).enteredId,
  ]).toEqual([1, older]);
  expect(JSON.parse((await unzipped("T15", "/api/teams/T15/starter.zip"))["T15/course.json"])).toMatchObject({
    tableSizes: [13],
  });

  await course.call("staff", "PUT /api/settings/grades", { excluded: 5 });
  expect((await course.get("staff", "/api/settings")).text).toMatch(/^\/\/ Spring\n[^]*"excluded": 5/);
  expect((await course.get("T15", `/api/submissions/${older}`)).status).toBe("qualified");
});
