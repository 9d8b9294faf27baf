import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { CORRECT, inserting } from "../../../support/players.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

test("a new course is on the counted clock, and so is its starter", async () => {
  const course = await serveCourse();
  onTestFinished(course.close);
  await course.enrol("T11");
  const starter = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
  expect(JSON.parse(Buffer.from(starter["T11/course.json"]).toString()).limits.clock).toBe("counted");
  expect(await course.get("staff", "/api/clock")).toEqual({ clock: "counted" });
});

test("staff see whom the counted clock would fail, which changes nothing, and then switch", async () => {
  const course = await serveCourse();
  onTestFinished(course.close);
  await course.enrol("T11", "T12");
  await course.call("staff", "PUT /api/settings", '{ "faultsAllowed": 1 /* kept */ }', {
    "content-type": "text/plain",
  });
  const ids = [
    await course.upload("T11", inserting("load", "Date.now();", CORRECT)),
    await course.upload("T12", inserting("load", '(() => {}).constructor("1");')),
  ];
  const verdicts = () => Promise.all(ids.map((id) => course.verdict(id)));
  const before = await verdicts();
  expect(before).toMatchObject([
    { status: "qualified", diagnostics: [{ code: "virtual-clock" }] },
    { status: "qualified" },
  ]);

  expect((await course.call("T11", "POST /api/clock/preview")).status).toBe(403);
  expect((await course.call("staff", "POST /api/clock/preview")).json.preview).toMatchObject({
    isRunning: true,
    untried: 2,
  });
  const preview = await until(async () => {
    const view = await course.get("staff", "/api/clock");
    return !view.preview.isRunning && view.preview;
  });
  expect(preview).toMatchObject({
    tried: 2,
    untried: 0,
    failing: [{ team: "T12", uploadId: ids[1], reason: /code from text/ }],
  });
  expect(await verdicts()).toEqual(before);

  await course.call("staff", "PUT /api/clock", { clock: "counted" });
  expect(await verdicts()).toMatchObject([
    { status: "qualified", diagnostics: [], cpu: { clock: "counted" } },
    { status: "failed", reason: preview.failing[0].reason },
  ]);
  expect((await course.get("staff", "/api/settings")).text).toContain("/* kept */");
});
