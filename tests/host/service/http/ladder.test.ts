import { afterAll, beforeAll, expect, test } from "vitest";
import { HIGHEST, LOWEST, ownGame, showing } from "../../../support/own-game.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame(), ladderPauseMs: 0 });
  await course.enrol("T11", "T12", "T13");
  await course.verdict(await course.upload("T11", LOWEST));
  await course.verdict(await course.upload("T12", showing('(console.log("private"), hand[0])')));
});
afterAll(() => course.close());

const setLadder = (ladder: string) => course.call("staff", "PUT /api/practice", { ladder });
const rowsWith = (uploadId: number) =>
  until(async () => {
    const rows = (await course.get("T11", "/api/ladder")).round?.rows;
    return rows?.some((row) => row.uploadId === uploadId) && rows;
  });

test("there is no ladder until the staff switch it on", async () => {
  expect((await course.call("T11", "GET /api/ladder")).status).toBe(404);
  expect(await course.get("staff", "/api/ladder")).toEqual({ mode: "off", isPlaying: false });
});

test("an anonymous ladder has nothing of another team but its scores", async () => {
  await setLadder("anonymous");
  const [other, own] = await rowsWith(1);
  expect(own).toMatchObject({ rank: 2, name: "T11", isOwn: true });
  expect(Object.keys(other).sort()).toEqual(["high", "isOwn", "low", "rank", "score", "trend"]);
  expect(JSON.stringify(await course.get("T13", "/api/ladder"))).not.toMatch(/\bT1\d|private|seed|fault/);
});

test("a better upload shows in the trend, and the ladder makes no tournament", async () => {
  await setLadder("named");
  const [own, other] = await rowsWith(await course.upload("T11", HIGHEST));
  expect([own, other]).toMatchObject([{ name: "T11", rank: 1, earlierRank: 2 }, { name: "T12" }]);
  expect(own.trend[1]).toBeGreaterThan(own.trend[0]);
  expect(other.uploadId).toBeUndefined();
  expect((await course.get("staff", "/api/course")).tournaments).toEqual([]);
});
