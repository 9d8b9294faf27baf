import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HIGHEST, LOWEST, ownGame, showing } from "../../../support/own-game.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

const ROSTER = [
  "name,id,email,team,league",
  "One,1,a@example.org,T1,L1",
  "Two,T1,b@example.org,T2,L1",
  "Late,3,c@example.org,T3,",
].join("\n");
const CURVE = [
  [0, 0],
  [1, 100],
];
const SECRET = "a secret of the staff";
const YARDSTICK = showing(`(console.log("${SECRET}"), hand[0])`);

const put = (path: string, body: object, headers = {}) =>
  course.call("staff", `PUT /api/${path}`, body, headers);
const bookOf = (id: number) => course.get("staff", `/api/tournaments/${id}/gradebook`);
const gradesOf = async (id: number) => (await bookOf(id)).grades.map(({ grade }) => grade);
const override = (id: number, body: object) => put(`tournaments/${id}/overrides`, { reason: "ill", ...body });
const lastDeed = async () => (await course.get("staff", "/api/audit")).entries[0].sentence;

async function play(seed: string) {
  const { json } = await course.call("staff", "POST /api/tournaments", { deals: 20, seed });
  return course.ending(json.id);
}

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame() });
  const { json } = await course.call("staff", "POST /api/roster", ROSTER, { "content-type": "text/csv" });
  for (const { team, token } of json.teams) course.teams[team] = token;
  await put("settings", { grades: { curve: CURVE, leagueWeight: 0.25 } });
  for (const [team, source] of Object.entries({ T1: HIGHEST, T2: LOWEST, L1: showing("hand[1]") }))
    await course.verdict(await course.upload(team, source));
  await put("terms", {
    title: "C",
    deadlines: { optional: null, final: new Date().toISOString() },
    lastUploadCounts: false,
  });
  await play("first");
  await put("tournaments/1/published", { published: true });
  await course.upload("T3", showing("undefined"));
});
afterAll(() => course.close());

test("an export is of the grades that were shown, or is refused", async () => {
  const exported = async (version: string) =>
    (await course.call("staff", "GET /api/tournaments/1/grades", undefined, { "if-match": `"${version}"` }))
      .status;
  const { grades } = (await bookOf(1)).versions;
  expect(await exported(grades)).toBe(200);
  await override(1, { subject: "T2", grade: 13 });
  expect(await exported(grades)).toBe(412);
});

test.each([
  [
    "terms",
    "/api/course",
    ({ versions }) => versions.terms,
    (n) => ({
      title: `C${n}`,
      deadlines: { optional: null, final: "2030-01-01T00:00:00Z" },
      lastUploadCounts: false,
    }),
  ],
  ["practice", "/api/course", ({ versions }) => versions.practice, (n) => ({ allowanceMinutes: n })],
  [
    "settings",
    "/api/settings",
    ({ version }) => version,
    (n) => ({ faultsAllowed: n, grades: { curve: CURVE, leagueWeight: 0.25 } }),
  ],
  [
    "teams/T1/extension",
    "/api/teams/T1",
    ({ versions }) => versions.extension,
    (n) => ({ until: `203${n}-01-01T00:00:00Z` }),
  ],
  [
    "tournaments/1/overrides",
    "/api/tournaments/1/gradebook",
    ({ versions }) => versions.overrides,
    (n) => ({ subject: "T2", grade: n, reason: "ill" }),
  ],
])(
  "a second save of %s from the same page is stale, but a script's is not",
  async (path, view, versionIn, body) => {
    const seen = { "if-match": versionIn(await course.get("staff", view)) };
    const replies = [
      await put(path, body(1), seen),
      await put(path, body(2), seen),
      await put(path, body(3)),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 412, 200]);
  },
);

test.each([
  [
    "PUT /api/tournaments/1/overrides",
    { subject: "T2", grade: 850, reason: "x" },
    /850 is more than the curve's best grade, 100/,
  ],
  ["PUT /api/tournaments/1/curve", { grades: { excluded: -5 } }, /below 0/],
  [
    "PUT /api/tournaments/1/curve",
    {
      grades: {
        curve: [
          [0, 60],
          [1, 1],
        ],
      },
    },
    /better score can get a lower grade/,
  ],
  [
    "PUT /api/terms",
    {
      title: "x",
      deadlines: { optional: "2031-01-01T00:00:00Z", final: "2030-01-01T00:00:00Z" },
      lastUploadCounts: false,
    },
    /optional uploads is after/,
  ],
  ["PUT /api/teams/T2/extension", { until: "2029-01-01T00:00:00Z" }, /not after the course's deadline/],
  ["PUT /api/settings", { grades: { anchor: "random" } }, /not in the settings' "house"/],
  [
    "PUT /api/tournaments/1/curve",
    {
      grades: {
        curve: [
          [0, 60],
          [1, 1000],
        ],
      },
    },
    /best grade would be 1000/,
  ],
  [
    "PUT /api/terms",
    { title: "x", deadlines: { optional: null, final: "2001-01-01T00:00:00Z" }, lastUploadCounts: false },
    /For 2 teams, the upload that is entered now/,
  ],
  ["PUT /api/settings", {}, /changes the grades of tournament 1/],
  ["POST /api/tournaments", { seed: "first" }, /published with tournament 1/],
  ["POST /api/links", { for: "teams" }, /4 links will stop working/],
])("a page is asked first: %s %j", async (line, body, question) => {
  const before = await lastDeed();
  expect([await course.doubt(line, body), await lastDeed()]).toEqual([question, before]);
});

test.each([
  [
    "terms",
    { title: " ", deadlines: { optional: null, final: null }, lastUploadCounts: false },
    { field: "title", message: /^title must not be empty/ },
  ],
  [
    "tournaments/1/overrides",
    { subject: "T2", grade: -5, reason: "x" },
    { field: "grade", message: "grade must be at least 0, but is -5." },
  ],
  [
    "tournaments/1/overrides",
    { subject: "T1", grade: 5, reason: "x" },
    { message: /both a team and a student/ },
  ],
  ["tournaments/1/curve", { grades: { anchor: "random" } }, { message: /no score in this tournament/ }],
  ["settings", { grades: { anchor: "nobody" } }, { message: /the house players are house:random/ }],
  ["settings", { house: ["house:random", "house:random"] }, { message: /twice/ }],
])("it is refused, and changes nothing: %s %j", async (path, body, json) => {
  const before = await lastDeed();
  expect([await put(path, body), await lastDeed()]).toMatchObject([{ status: 400, json }, before]);
});

test("an override is for a team, a league or a student, and warnings and feedback know of it", async () => {
  await override(1, { subject: "T2", grade: null });
  const [{ team }] = (await bookOf(1)).grades;
  await override(1, { subject: "L1", grade: 40 });
  await override(1, { subject: "T1", kind: "student", grade: 70 });
  expect((await bookOf(1)).warnings.join()).toMatch(
    /T3 is on the roster but not in the tournament, and gets 0/,
  );
  await override(1, { subject: "T3", grade: 50 });
  expect(await gradesOf(1)).toEqual([expect.closeTo(0.75 * team.grade + 10), 70, 50]);
  expect((await bookOf(1)).warnings.join()).not.toMatch(/T3|Late/);
  expect(
    (await course.call("staff", "GET /api/tournaments/1/grades?format=moodle")).bytes
      .toString()
      .split("\n")
      .slice(1, 4),
  ).toEqual([
    /The staff set the grade of L1 by hand\.$/,
    /70\.00,.*The staff set this grade by hand\.$/,
    /T3 handed in too late for this tournament\. The staff set this grade by hand\.$/,
  ]);
});

test("an appeal has sums that come out, and what staff did about that team alone", async () => {
  const { grades, actions } = await course.get("staff", "/api/tournaments/1/appeals/T1");
  const sums = grades[0].steps.flatMap((step) => [...step.matchAll(/: ([-+−×/(). \d]+) = ([\d.]+\d)/g)]);
  expect(sums).toHaveLength(3);
  for (const [, sum, result] of sums)
    expect(runInNewContext(sum.replaceAll("−", "-").replaceAll("×", "*"))).toBeCloseTo(Number(result), 1);
  const told = actions.map(({ sentence }) => sentence).join("\n");
  expect(told).toMatch(
    /admin published tournament 1\.\n[^]*gave T1 an extension[^]*set the grade of L1 in tournament 1 to 40, because: ill\./,
  );
  expect(told).not.toMatch(/T3|[{}]/);
});

test("the staff's own player anchors a later tournament, which is offered the overrides, and the older keeps its grades", async () => {
  const before = await gradesOf(1);
  expect(await course.sendHouse({ "Yard.ts": "export {};" })).toMatchObject({
    status: 400,
    json: { message: /rejected.*not exported/ },
  });
  await course.sendHouse({ "Yard.ts": YARDSTICK }, { practice: "on" });
  await put("settings", { house: ["house:Yard"], grades: { curve: CURVE, anchor: "Yard" } });
  expect(await lastDeed()).toBe(
    'admin set house to ["house:Yard"], grades.anchor to "Yard", faultsAllowed to its default and grades.leagueWeight to its default.',
  );
  await play("second");
  expect(await gradesOf(1)).toEqual(before);
  const { policy, offered } = await bookOf(2);
  expect([policy.anchor, offered.map(({ subject }) => subject)]).toEqual(["house:Yard", ["T3", "T1", "L1"]]);
  await override(2, { subject: "T3", grade: 50 });
  expect((await bookOf(2)).offered).toHaveLength(2);

  await put("tournaments/2/curve", { grades: { curve: [[0, 7]] }, isForLater: true });
  expect([await gradesOf(1), await gradesOf(2)]).toEqual([before, [7, 7, 50]]);
  expect((await course.call("staff", "DELETE /api/house/house:Yard")).status).toBe(409);
});

test("teams can practise against it, and get nothing of its text, even when it faults", async () => {
  await course.sendHouse({ "Hidden.ts": YARDSTICK });
  await until(async () => (await course.get("staff", "/api/house")).players.every(({ verdict }) => verdict));
  expect((await course.get("T1", "/api/workbench")).housePlayers).toEqual([
    "house:random",
    "house:starter",
    "house:Yard",
  ]);
  const game = (opponent: string) => ({ kind: "game", opponents: [opponent] });
  expect((await course.call("T1", "POST /api/teams/T1/experiments", game("house:Hidden"))).status).toBe(400);

  // It qualifies, since it throws in only one game.
  await course.sendHouse(
    {
      "Yard.ts": YARDSTICK.replace(
        "{}",
        `{ if (Math.random() === ${await firstRandom()}) throw new Error("${SECRET}"); }`,
      ),
    },
    { practice: "on" },
  );
  await until(async () => (await course.get("T1", "/api/workbench")).housePlayers.includes("house:Yard"));
  const { path } = await course.experiment("T1", { ...game("house:Yard"), seed: "s" });
  const replay = await course.get("T1", `${path}/replays/1`);
  expect(replay.report.transcript.seats[1].fault.kind).toBe("exception");
  expect(JSON.stringify(replay)).not.toContain(SECRET);
});

test("a student's override stays theirs when ids are swapped and a namesake comes, and a new team was not late", async () => {
  await override(1, { subject: "b@example.org", grade: 99, reason: "penalty: taken back after all" });
  expect(await lastDeed()).toMatch(/^admin set the grade of b@example.org in tournament 1 to 99, because/);
  const swapped = `${ROSTER.replace("One,1,", "One,T1,").replace("Two,T1,", "Two,1,")}\nTwo,9,d@example.org,T9,`;
  expect(await course.doubt("POST /api/roster", swapped, { "content-type": "text/csv" })).toMatch(
    /though a field changes \(2\): "One" \(id\) and "Two" \(id\)/,
  );
  await course.call("staff", "POST /api/roster", swapped, { "content-type": "text/csv" });

  const { grades } = await bookOf(1);
  expect(grades.map(({ grade }) => grade === 99)).toEqual([false, true, false, false]);
  expect(grades[3].team.absence).toBe("not enrolled");
});

/** That of seat 2, with the seed "s". */
async function firstRandom() {
  await course.write("T2", showing("hand[0]").replace("{}", "{ console.log(Math.random()); }"));
  const { path } = await course.experiment("T2", {
    kind: "game",
    opponents: ["house:random"],
    seat: 2,
    seed: "s",
  });
  return (await course.get("T2", `${path}/replays/1`)).report.transcript.seats[1].console[0];
}
