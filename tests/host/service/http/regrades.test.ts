import { afterAll, beforeAll, expect, test } from "vitest";
import { runGrades } from "../../../../host/api/grades.js";
import { undoRegrade } from "../../../../host/api/regrade.js";
import { showGrade } from "../../../../host/base/decimal.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { runCommand } from "../../../support/commands.js";
import { file } from "../../../support/files.js";
import { CORRECT, inserting, preferring } from "../../../support/players.js";
import { regrade, testJob } from "../../../support/pool.js";
import { serveCourse } from "../../../support/service.js";

const ROSTER =
  "name,email,team,league\nA,a@example.org,T11,L01\nB,b@example.org,T12,L01\nC,c@example.org,T13,L02";
const WEAK = preferring("-prize(total + value)");
const GRADES = {
  curve: [
    [0, 0],
    [1, 50],
  ],
  anchor: "house:greedy",
  leagueWeight: 0.5,
};
let course: Awaited<ReturnType<typeof serveCourse>>;
let late: number;

beforeAll(async () => {
  course = await serveCourse();
  const { json } = await course.call("staff", "POST /api/roster", ROSTER, { "content-type": "text/csv" });
  for (const { team, token } of json.teams) course.teams[team] = token;
  await course.call("staff", "PUT /api/settings", {
    tableSizes: [2],
    house: ["house:greedy"],
    grades: GRADES,
  });
  for (const [team, source] of Object.entries({ T11: CORRECT, T12: WEAK, L01: WEAK }))
    await course.upload(team, source);
  // A regrade's seed is secret, and over only a few deals a player may win every game, which leaves no interval.
  await course.call("staff", "POST /api/tournaments", { name: "Final <b>", deals: 60, seed: "s" });
  await course.ending(1);
  late = await course.upload("T13", CORRECT);
  await course.verdict(late);
});
afterAll(() => course.close());

const exported = async (format = "csv", id = 1) =>
  (await course.call("staff", `GET /api/tournaments/${id}/grades?format=${format}`)).bytes
    .toString()
    .trim()
    .split("\n")
    .slice(1);
const start = (uploadId: number) => course.call("staff", "POST /api/tournaments/1/regrades", { uploadId });
const act = async (id: number, action: string, reason?: string) =>
  (
    await course.call(
      "staff",
      `POST /api/regrades/${id}/${action}`,
      reason === undefined ? undefined : { reason },
    )
  ).status;
const lastAudit = async () => (await course.get("staff", "/api/audit")).entries[0].detail;

test("a regrade outlasts a restart, is previewed, counts once it is applied, and can be undone", async () => {
  const before = await exported();
  expect((await start(late)).json).toEqual({ id: 1 });
  expect([(await start(late)).json.message, await act(1, "apply", "early")]).toEqual([
    /Regrade 1 of T13 is still open/,
    409,
  ]);
  const { data, teams } = course;
  await course.close();
  course = await serveCourse({ data });
  Object.assign(course.teams, teams);

  const ready = await course.regraded(1, 1);
  const { standings } = (await course.ending(1)).result;
  const grade = 50 * (0.5 + ready.score.score - standings.find(({ house }) => house).score);
  expect(ready).toMatchObject({
    status: "ready",
    before: { status: "absent", grade: 0 },
    after: { status: "regraded", grade: expect.closeTo(grade) },
    students: [{ name: "C", before: 0, after: expect.closeTo(grade / 2), isOverridden: false }],
  });
  expect([ready.after.low < grade && grade < ready.after.high, await exported()]).toEqual([true, before]);
  expect([(await course.get("T13", "/api/teams/T13")).regrades, await act(1, "apply", " ")]).toEqual([
    [],
    400,
  ]);

  await act(1, "apply", "Ill <i>");
  expect(await lastAudit()).toMatch(
    /^1 \(tournament 1, upload 4 of T13, score 0\.\d+\) is applied, because: Ill <i>$/,
  );
  expect(await exported()).toEqual([before[0], before[1], new RegExp(`,${showGrade(grade / 2)},regraded$`)]);
  expect((await exported("moodle"))[2]).toMatch(/T13 was regraded \(Ill &lt;i&gt;\), and has a score of 0\./);
  expect((await course.get("T13", "/api/teams/T13")).regrades).toEqual([
    { id: 1, uploadId: late, reason: "Ill <i>" },
  ]);
  await course.call("staff", "PUT /api/tournaments/1/published", { published: true });
  expect((await course.get("T13", "/api/teams/T13")).regrades).toMatchObject([
    { tournament: { name: "Final <b>" }, score: ready.score },
  ]);
  expect(await verifyRun(await testJob(), course.service.course.folderOf(1), 2)).toMatchObject({
    verified: true,
    refereed: 240 + 120,
    regrades: [{ number: 1, team: "T13", score: ready.score.score }],
  });
  const run = course.service.course.folderOf(1);
  expect((await runGrades(run, { roster: file("class.csv", ROSTER) })).warnings[0]).toMatch(
    /Regrade 1, of T13, is the course service's/,
  );
  expect(await runCommand(["regrade", run, "T13.ts"])).toMatchObject({
    status: 2,
    stderr: /belongs to a course/,
  });
  await expect(regrade(run, file("T13.ts", CORRECT))).rejects.toThrow(/belongs to a course/);
  await expect(undoRegrade(run, "T13")).rejects.toThrow(/belongs to a course/);

  expect([await act(1, "drop"), await act(1, "undo", "A mistake"), await exported()]).toEqual([
    409,
    200,
    before,
  ]);
  expect([(await course.get("T13", "/api/teams/T13")).regrades, await lastAudit()]).toEqual([
    [],
    /is undone, because: A mistake/,
  ]);
});

test("a league's regrade moves its students, but an override still wins, and a dropped score stays in the log", async () => {
  await course.call("staff", "PUT /api/tournaments/1/overrides", {
    subject: "T12",
    grade: 7,
    reason: "late",
  });
  const before = await exported();
  const upload = await course.upload("L01", CORRECT);
  await course.verdict(upload);
  const { students } = await course.regraded(1, (await start(upload)).json.id);
  expect(students).toMatchObject([
    { name: "A", isOverridden: false },
    { name: "B", after: 7, isOverridden: true },
  ]);
  expect(students[0].after).toBeGreaterThan(students[0].before);
  expect([await act(2, "drop"), await lastAudit(), await exported()]).toEqual([
    200,
    /score 0\.\d+\) is dropped/,
    before,
  ]);
  expect((await exported("moodle"))[1]).toMatch(/The staff set this grade by hand/);
});

test("an upload is qualified under the tournament's settings, and one without a player is refused", async () => {
  await course.call("staff", "PUT /api/settings", {
    tableSizes: [2],
    grades: GRADES,
    limits: { clock: "counted" },
  });
  const cpuOnlyFault = inserting(
    "start",
    'if (players < 20) return; try { eval("1"); } catch { return; } throw new Error("on the CPU clock");',
  );
  const [picky, broken] = [await course.upload("L02", cpuOnlyFault), await course.upload("T13", "")];
  expect([(await course.verdict(picky)).status, (await course.verdict(broken)).status]).toEqual([
    "qualified",
    "rejected",
  ]);
  expect([(await start(broken)).json.message, (await start(99)).status]).toEqual([
    /has no player\. T13\.ts: The routines InitGame, .* are not exported/,
    404,
  ]);

  const { id, status, failure } = await course.regraded(1, (await start(picky)).json.id);
  expect([status, failure]).toEqual([
    "failed",
    { reason: /does not qualify under the tournament's settings.*CPU clock/, hasGame: true },
  ]);
  expect(JSON.stringify(await course.get("staff", `/api/regrades/${id}/game`))).toContain("on the CPU clock");
});
