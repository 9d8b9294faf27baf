import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CORRECT, inserting } from "../../../support/players.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

async function start(options: Parameters<typeof serveCourse>[0]) {
  const course = await serveCourse(options);
  onTestFinished(course.close);
  await course.enrol("T11", "T12", "T19");
  return course;
}

test("fifty uploads from one team hold up no other, and the sixty-first in a minute is refused", async () => {
  const course = await start({ workers: 1 });
  for (let count = 0; count < 50; count++) await course.upload("T11", CORRECT);
  const id = await course.upload("T12", "");
  const { status, place } = await course.get("T12", `/api/submissions/${id}`);
  expect(status === "queued" ? place : 1).toBe(1);
  await course.verdict(id);
  const { uploads } = await course.get("T11", "/api/teams/T11");
  expect(uploads.filter((upload: { status: string }) => upload.status === "queued").length).toBeGreaterThan(
    40,
  );

  const statuses = [];
  for (let count = 0; count < 11; count++)
    statuses.push((await course.send("T11", "T11", { "T11.ts": "" })).status);
  expect(statuses).toEqual([...Array(10).fill(202), 429]);
});

test("a check that takes long gives way and goes on in its own lane, and a pin frees a tournament from it", async () => {
  const course = await start({ workers: 1, firstTierMs: 3000 });
  await course.call("staff", "PUT /api/settings", { limits: { moveMs: 600_000 } });
  const slow = await course.upload("T11", inserting("play", "while (me) {}"));
  expect((await course.verdict(await course.upload("T12", ""))).status).toBe("rejected");
  await until(async () => (await course.get("T11", `/api/submissions/${slow}`)).status === "running");

  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  expect((await course.get("staff", "/api/tournaments/1")).waitingFor).toEqual(["T11"]);
  const id = await course.upload("T11", "");
  await course.call("staff", "PUT /api/teams/T11/pin", { id });
  expect((await course.ending(1)).entries).toContainEqual({ team: "T11", uploadId: id });
});

test("idle workers give the entered upload a practice score, and find its rare fault", async () => {
  const course = await start({ spare: true });
  const id = await course.upload(
    "T19",
    readFileSync(join(import.meta.dirname, "../../../../submissions/sevens/T19/T19.ts"), "utf8"),
  );
  const upload = await until(async () => {
    const state = await course.get("T19", `/api/submissions/${id}`);
    return state.hasSoakFault && state;
  });
  expect(upload).toMatchObject({
    status: "qualified",
    soakFault: { fault: { file: "T19.ts" }, command: /--scenario soak .* --seed soak-\d+/ },
  });
  expect(upload.practice.map(({ team }: { team: string }) => team).sort()).toEqual([
    "T19",
    "house:greedy",
    "house:random",
    "house:strong",
  ]);
});
