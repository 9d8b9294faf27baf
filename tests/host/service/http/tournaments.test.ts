import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { play } from "../../../support/pool.js";
import { file } from "../../../support/files.js";
import { CORRECT, inserting, preferring } from "../../../support/players.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

/** It passes qualification, whose seeds differ, and faults in seat 1 of the tournament's first deal. */
const faulting = (firstRandom: string) =>
  inserting(
    "load",
    "const first = Math.random();",
    inserting("answer", `if (first === ${firstRandom}) return { ...play, CardSuit: "our secret" };`),
  );

beforeAll(async () => {
  const probe = await play(
    [file("T11.ts", inserting("load", "console.log(Math.random());")), "house:random"],
    { seed: "s/1" },
  );
  course = await serveCourse();
  await course.enrol("T11", "T12", "T13", "T14", "T15");
  await course.call("staff", "PUT /api/settings", { faultsAllowed: 1, tableSizes: [2] });
  await course.upload("T11", CORRECT);
  await course.upload("T12", preferring("-prize(total + value)"));
  await course.upload("T13", faulting("seats" in probe ? probe.seats[0].console[0] : ""));
  await course.upload("T14", `${CORRECT}export const ourSecret = 1;`);
  // It starts before the uploads are checked, and must wait for them.
  await course.call("staff", "POST /api/tournaments", { deals: 6, seed: "s" });
  await course.ending(1);
});
afterAll(() => course.close());

const grades = async () =>
  (await course.call("staff", "GET /api/tournaments/1/grades?format=csv")).bytes
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",").slice(-2).join(" "));

test("staff see the result, with a reason for the team that has nothing to enter", async () => {
  const { result } = await course.get("staff", "/api/tournaments/1");
  expect(result.standings.map(({ team, faults }: Record<string, unknown>) => [team, faults])).toEqual([
    ["T11", 0],
    ["T13", 1],
    ["T12", 0],
  ]);
  expect(result.excluded).toMatchObject([{ team: "T14", stage: "validation", reason: /ourSecret/ }]);
});

test("teams see nothing before publication, and afterwards their own games but no other team's text", async () => {
  const paths = ["", "/report", "/games?deal=1", "/games/1", "/games/2", "/games/3"].map(
    (path) => `GET /api/tournaments/1${path}`,
  );
  const seenBy = async (who: string) => Promise.all(paths.map((path) => course.call(who, path)));
  const textFor = async (who: string) => (await seenBy(who)).map(({ bytes }) => bytes.toString()).join();
  expect((await seenBy("T11")).map(({ status }) => status)).toEqual(Array(6).fill(404));
  expect((await course.get("T11", "/api/course")).tournaments).toEqual([]);

  await course.call("staff", "PUT /api/tournaments/1/published", { published: true });
  const [result, , listed, ...games] = await seenBy("T11");
  expect(result.json.result.seed).toBe("s");
  expect(games.flatMap(({ status }, index) => (status === 200 ? [index + 1] : []))).toEqual(
    listed.json.games,
  );
  expect(listed.json.games).toHaveLength(2);
  const others = (await textFor("T11")) + (await textFor("T12"));
  expect(others).toContain("illegal-play");
  expect(others).not.toMatch(/secret/i);
  expect([await textFor("T13"), await textFor("T14")]).toEqual([/our secret/, /ourSecret/]);
});

test("staff alone get the signs of collusion, as the command gives them", async () => {
  const path = "/api/tournaments/1/collusion";
  const { stdout } = await runCommand(["collusion", join(course.data, "runs", "1"), "--json"]);
  expect(await course.get("staff", path)).toEqual(JSON.parse(stdout));
  expect(JSON.parse(stdout)).toMatchObject({ teams: 3, flags: [], limits: [/^Tables of two/] });
  expect((await course.call("T11", `GET ${path}`)).status).toBe(403);
  expect(JSON.stringify(await course.get("T11", "/api/tournaments/1/report"))).not.toMatch(
    /flags|collusion/i,
  );
});

test("a preview changes no grade, and an override needs a reason and is audited", async () => {
  const before = await grades();
  expect(before).toEqual(["100.00 ranked", "60.00 ranked", / ranked$/, "0.00 excluded", "0.00 absent"]);
  const preview = await course.call("staff", "POST /api/tournaments/1/grades/preview", {
    grades: { excluded: 7 },
  });
  expect([preview.json.grades[4].grade, await grades()]).toEqual([7, before]);

  const override = (body: object) => course.call("staff", "PUT /api/tournaments/1/overrides", body);
  expect((await override({ subject: "T15", grade: 50, reason: " " })).status).toBe(400);
  expect((await override({ subject: "T99", grade: 50, reason: "ill" })).status).toBe(404);
  await override({ subject: "05", grade: 70, reason: "ill" });
  await override({ subject: "t15", grade: 50, reason: "outage" });
  expect((await grades())[4]).toBe("70.00 overridden");
  expect((await override({ subject: "04", grade: null, reason: "none" })).status).toBe(404);
  await override({ subject: "Student 5", grade: null, reason: "a mistake" });
  expect((await grades())[4]).toBe("50.00 overridden");
  expect((await course.get("staff", "/api/audit")).entries[1]).toMatchObject({
    action: "override",
    detail: /t15: 50, because: outage/,
  });
});

test("a disqualified team can see the game that put it out, and no other team can", async () => {
  await course.call("staff", "PUT /api/settings", { tableSizes: [2] });
  const { id } = (await course.call("staff", "POST /api/tournaments", { deals: 1, seed: "s" })).json;
  await course.ending(id);
  await course.call("staff", `PUT /api/tournaments/${id}/published`, { published: true });
  const textFor = async (who: string, path: string) =>
    (await course.call(who, `GET /api/tournaments/${id}${path}`)).bytes.toString();
  expect(await textFor("T13", "/exclusions/T13")).toContain("our secret");
  for (const path of ["", "/report", "/exclusions/T13"])
    expect(await textFor("T11", path)).not.toMatch(/secret/i);
});

test("one tournament runs at a time, can be watched, and can be cancelled", async () => {
  const { id } = (await course.call("staff", "POST /api/tournaments", { deals: 1_000_000 })).json;
  expect((await course.call("staff", "POST /api/tournaments")).status).toBe(409);
  await until(
    async () => (await course.get("staff", `/api/tournaments/${id}`)).progress?.stage === "playing",
  );
  await course.call("staff", `POST /api/tournaments/${id}/cancel`);
  expect((await course.get("staff", `/api/tournaments/${id}`)).status).toBe("cancelled");
  expect(
    (await course.call("staff", `PUT /api/tournaments/${id}/published`, { published: true })).status,
  ).toBe(409);
});

test("a tournament that cannot be played fails, and says why", async () => {
  await course.enrol("T11");
  const { warnings } = (await course.call("staff", "POST /api/tournaments/1/grades/preview", {})).json;
  expect(warnings[0]).toMatch(/override for t15 matches nobody/);
  const { id } = (await course.call("staff", "POST /api/tournaments")).json;
  expect(await course.ending(id)).toMatchObject({ status: "failed", error: /only T11 can play/ });
});
