import { afterAll, beforeAll, expect, test } from "vitest";
import { CORRECT } from "../../../support/players.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;
let imported: { teams: object[] };

beforeAll(async () => {
  course = await serveCourse();
  imported = await course.enrol("Project Group 1", "The A-Team");
});
afterAll(() => course.close());

test("staff and team see both the title and the name, which routes and files go by", async () => {
  expect(imported.teams).toMatchObject([
    { team: "ProjectGroup1", title: "Project Group 1" },
    { team: "TheATeam", title: "The A-Team" },
  ]);
  const both = { name: "TheATeam", title: "The A-Team" };
  expect(await course.get("TheATeam", "/api/teams/TheATeam")).toMatchObject(both);
  expect((await course.get("staff", "/api/overview")).teams[1]).toMatchObject({
    ...both,
    students: ["Student 2"],
  });
  const starter = await course.call("TheATeam", "GET /api/teams/TheATeam/starter.zip");
  expect(starter.bytes.toString()).toContain("TheATeam/TheATeam.ts");
});

test("a title names its team in an override, and the export is checked first", async () => {
  await course.call("staff", "PUT /api/settings", { tableSizes: [2], house: ["house:greedy"] });
  await course.upload("ProjectGroup1", CORRECT);
  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  await course.ending(1);
  await course.call("staff", "PUT /api/tournaments/1/overrides", {
    subject: "the a-team",
    grade: 100.005,
    reason: "ill",
  });
  expect((await course.get("staff", "/api/tournaments/1/report")).teamTitles.ProjectGroup1).toBe(
    "Project Group 1",
  );
  const file = (query: string) => course.call("staff", `GET /api/tournaments/1/grades${query}`);
  expect((await file("?format=excel")).bytes.toString()).toMatch(
    /^\ufeffteam,[^]*\nTheATeam,.*,100\.01,overridden\n$/,
  );
  expect((await file("/check?format=brightspace")).json.warnings).toEqual([/Maximum Points/, /Student 2/]);
  expect(await file("?format=canvas&title=Final+Points")).toMatchObject({
    status: 400,
    json: { message: /Canvas/ },
  });
});

test("two titles with one name change nothing, and a new title for an old name is told", async () => {
  const refused = await course.call("staff", "POST /api/roster", "id,team\n1,A Team\n2,A-Team", {
    "content-type": "text/csv",
  });
  expect([refused.status, refused.json.message]).toEqual([400, /module name ATeam/]);
  expect(await course.enrol("Project Group 1", "The ATeam")).toEqual({
    teams: [
      { team: "ProjectGroup1", title: "Project Group 1" },
      { team: "TheATeam", title: "The ATeam" },
    ],
    warnings: [/"The ATeam" has the link and the uploads of "The A-Team"/],
  });
});
