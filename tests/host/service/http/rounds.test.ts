import { afterAll, beforeAll, expect, test } from "vitest";
import { forecastOf } from "../../../../host/contest/tournament/forecast.js";
import { CORRECT, preferring } from "../../../support/players.js";
import { serveCourse } from "../../../support/service.js";

const ROSTER = "name,team,league\nA,T11,L01\nB,T12,L01\nC,T13,";
const SETTINGS = {
  tableSizes: [2],
  house: ["house:greedy"],
  grades: {
    curve: [
      [0, 0],
      [0.5, 10],
      [1, 35],
    ],
    leagueWeight: 0.5,
  },
};
let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse();
  const { json } = await course.call("staff", "POST /api/roster", ROSTER, { "content-type": "text/csv" });
  for (const { team, token } of json.teams) course.teams[team] = token;
  await course.call("staff", "PUT /api/settings", SETTINGS);
  for (const team of ["T11", "T12", "L01"])
    await course.upload(team, team === "T11" ? CORRECT : preferring("Math.random()"));
});
afterAll(() => course.close());

async function round(request: object) {
  const { id } = (await course.call("staff", "POST /api/tournaments", { seed: "s", ...request })).json;
  const { result, ...view } = await course.ending(id);
  const { grades, warnings } = (await course.call("staff", `POST /api/tournaments/${id}/grades/preview`, {}))
    .json;
  return {
    ...view,
    result,
    warnings,
    played: result.standings.map(({ team }) => team).sort(),
    graded: grades.map(({ student, team, league }) =>
      [student.name, team.team, league?.team].join(" ").trim(),
    ),
  };
}

test.each([
  ["all", ["L01", "T11", "T12"], ["A T11 L01", "B T12 L01", "C T13"]],
  ["teams", ["T11", "T12"], ["A T11", "B T12", "C T13"]],
  ["leagues", ["L01"], ["A L01", "B L01"]],
  [
    ["t12", "L01"],
    ["L01", "T12"],
    ["A L01", "B T12 L01"],
  ],
])(
  "a round for %j seats just those, and grades nobody as absent who was not asked",
  async (teams, played, graded) => {
    expect(await round({ teams, deals: 1 })).toMatchObject({ played: [...played, "house:greedy"], graded });
  },
);

test("a regrade brings a team into a round, unless that grades its students by another name", async () => {
  const regrade = async (round: number, team: string) => {
    const [{ id: uploadId }] = (await course.get("staff", `/api/teams/${team}`)).uploads;
    return (await course.call("staff", `POST /api/tournaments/${round}/regrades`, { uploadId })).json;
  };
  expect([await regrade(2, "L01"), await regrade(3, "T11")]).toMatchObject([
    { message: "Tournament 2 was not for L01. It grades those students by T11, so regrade that." },
    { message: /not for T11.* by L01/ },
  ]);
  await course.verdict(await course.upload("T13", CORRECT));
  expect((await course.regraded(4, (await regrade(4, "T13")).id)).students).toEqual([
    { name: "C", after: expect.any(Number), isOverridden: false },
  ]);
});

test("a precision is in grade points where the curve is steepest, and takes about the deals that were forecast", async () => {
  const { result, goal, deals } = await round({ name: "Final", gradePoints: 2 });
  expect([goal, result.stoppedBy, deals]).toEqual([
    { gradePoints: 2, precision: 0.04 },
    "precision",
    result.deals,
  ]);
  for (const { score, high } of result.standings) expect(50 * (high - score)).toBeLessThanOrEqual(2);
  const forecast = forecastOf(goal, { msPerDeal: 1, tableSizes: [2], defaultDeals: 5000 });
  expect([forecast.stoppedBy, Math.abs(Math.log(forecast.deals / deals)) < Math.log(2)]).toEqual([
    "precision",
    true,
  ]);
  expect((await course.get("staff", "/api/audit")).entries[0].detail).toBe(
    '5 is started, as "Final", until grades are within ±2',
  );
});

test("a time ends a round", async () => {
  expect(await round({ time: "0.001s" })).toMatchObject({ deals: 1, result: { stoppedBy: "time" } });
});

test("the first of a forecast's ends decides", () => {
  const conditions = { msPerDeal: 100, tableSizes: [2], defaultDeals: 5000 };
  expect(
    [{}, { precision: 0.01 }, { precision: 0.01, deals: 100 }, { precision: 0.01, seconds: 60 }].map(
      (length) => forecastOf(length, conditions),
    ),
  ).toMatchObject([
    { deals: 5000, ms: 500_000, stoppedBy: "deals" },
    { deals: 4864, margin: expect.closeTo(0.01, 3), stoppedBy: "precision" },
    { deals: 100, stoppedBy: "deals" },
    { deals: 600, ms: 60_000, stoppedBy: "time" },
  ]);
});

test("one tournament counts at most", async () => {
  const mark = async (id: number, counts: boolean) => {
    await course.call("staff", `PUT /api/tournaments/${id}/counts`, { counts });
    return (await course.get("staff", "/api/course")).tournaments
      .filter((round) => round.counts)
      .map((round) => round.id);
  };
  expect([await mark(1, true), await mark(5, true), await mark(1, false), await mark(5, false)]).toEqual([
    [1],
    [5],
    [5],
    [],
  ]);
});

test("a round that cannot be meant is refused, with the cause", async () => {
  await course.call("staff", "PUT /api/settings", { grades: { curve: [[0, 80]] } });
  await course.enrol("T11", "T12");
  const refusals = [];
  for (const request of [
    { teams: [] },
    { teams: ["T99"] },
    { teams: "leagues" },
    { time: "2" },
    { gradePoints: 1 },
  ])
    refusals.push((await course.call("staff", "POST /api/tournaments", request)).json.message);
  expect(refusals).toEqual([
    /No team is ticked/,
    /no team T99/,
    /roster has no leagues/,
    /with its unit/,
    /every score the same grade/,
  ]);
});
