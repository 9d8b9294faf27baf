import { afterAll, beforeAll, expect, test } from "vitest";
import { Usage } from "../../../../host/service/course/workbench/usage.js";
import { file } from "../../../support/files.js";
import {
  CORRECT,
  FAILS_AT_FULL_TABLES,
  inserting,
  lineOf,
  preferring,
  replacing,
} from "../../../support/players.js";
import { play } from "../../../support/pool.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse();
  await course.call("staff", "PUT /api/settings", { tableSizes: [2, 3] });
  await course.enrol("T11", "T12", "T13", "T14");
});
afterAll(() => course.close());

const GAME = { kind: "game", opponents: ["house:random"], seed: "s" };
const start = (team: string, request: object) =>
  course.call(team, `POST /api/teams/${team}/experiments`, request);

async function replayOf(source: string, request: object) {
  await course.write("T11", source);
  const { path } = await course.experiment("T11", request);
  return course.get("T11", `${path}/replays/1`);
}

test("a check gives the validator's diagnostics, and a draft with errors plays no game", async () => {
  const source = replacing("let me = 0", 'let me: number = "0"');
  await course.write("T11", source);
  const diagnostics = [{ file: "T11.ts", line: lineOf(source, "let me") }];
  for (const request of [{ kind: "check" }, GAME])
    expect(await course.experiment("T11", request)).toMatchObject({
      status: "done",
      diagnostics,
      replays: 0,
    });
});

test("a run is the game that `play` gives, with the console and the time beside each move", async () => {
  const source = inserting("play", "console.log(hand.length, total);");
  const { report, seat, moves } = await replayOf(source, { ...GAME, seat: 2 });
  const atHome = await play(["house:random", file("T11.ts", source)], { seed: "s" });
  expect([seat, report.transcript.calls]).toEqual([2, atHome.calls]);
  const asked = moves.filter(({ question }) => question);
  expect(asked.map((move) => move.console)).toEqual(atHome.seats[1].console.map((line) => [line]));
  expect(Math.min(...asked.map(({ usedMs }) => usedMs))).toBeGreaterThan(0);
});

test.each([
  ["a throw", inserting("play", 'if (me) throw new Error("no");'), '"no"'],
  ["a wrong report", inserting("answer", "play.TableScore++;"), "return play"],
  ["an illegal play", inserting("answer", 'play.CardSuit = "none";'), "return play"],
])("%s has a file, a line and a routine", async (_name, source, marker) => {
  const { report } = await replayOf(source, GAME);
  expect(report.transcript.seats[0].fault).toMatchObject({
    routine: "PlayCard",
    file: "T11.ts",
    line: lineOf(source, marker),
  });
});

test("a trial that failed in qualification fails in the same way when it is run", async () => {
  const source = FAILS_AT_FULL_TABLES;
  const { scenarios } = await course.verdict(await course.upload("T11", source));
  const { name, trial } = scenarios.find(({ passed }) => !passed);
  const { report } = await replayOf(source, { kind: "trial", scenario: name, trial });
  expect(report.transcript.seats.flatMap(({ fault }) => fault ?? [])).toMatchObject([{ message: /full/ }]);
});

test.each([
  [{ ...GAME, opponents: ["T12"] }, /must be a house player/],
  [{ ...GAME, opponents: ["submissions/sevens/T12"] }, /must be a house player/],
  [{ ...GAME, seat: 3 }, /no seat/],
  [{ ...GAME, opponents: [] }, /needs 2 to 19 players/],
  [{ kind: "trial", scenario: "none" }, /none/],
])("%j is refused at once", async (request, message) => {
  expect(await start("T11", request)).toMatchObject({ status: 400, json: { message } });
});

test("a comparison says which is better, and has the deals that show it", async () => {
  const uploadId = await course.upload("T12", preferring("-prize(total + value)"));
  await course.verdict(uploadId);
  await course.write("T12", CORRECT);
  const { comparison, path } = await course.experiment("T12", {
    kind: "comparison",
    uploadId,
    opponents: ["house:random"],
  });
  expect(comparison.sentence).toMatch(/draft is better/i);
  const games = await Promise.all(
    comparison.highlights[0].replays.map((number) => course.get("T12", `${path}/replays/${number}`)),
  );
  const [draft, other] = games.map(({ report }) => report.transcript);
  expect(draft.seed).toBe(other.seed);
  expect(draft.calls).not.toEqual(other.calls);
});

test("teams see their places, a hand-in does not wait for them, and the allowance ends their turn", async () => {
  const slow = inserting("play", "for (let i = 0; i < 5e6; i++) me += i % 1;");
  const paths = [];
  for (const team of ["T13", "T14"]) {
    await course.write(team, slow);
    paths.push(
      `/api/teams/${team}/experiments/${(await start(team, { kind: "comparison", uploadId: null })).json.id}`,
    );
  }
  expect(await start("T13", { kind: "comparison", uploadId: null })).toMatchObject({
    status: 409,
    json: { message: /under way already/ },
  });
  expect((await course.verdict(await course.upload("T11", CORRECT))).status).toBe("qualified");
  expect(await Promise.all(paths.map((path) => course.get("staff", path)))).toMatchObject([
    { status: "running" },
    { status: "queued", place: 1 },
  ]);

  for (const path of paths.toReversed()) await course.call("staff", `POST ${path}/stop`);
  await until(async () => (await course.get("T13", paths[0])).status !== "running");
  await course.call("staff", "PUT /api/practice", { allowanceMinutes: 0.0001 });
  expect(await start("T13", GAME)).toMatchObject({
    status: 429,
    json: { message: /Try again in .* You can still hand in/ },
  });
  expect((await course.experiment("T14", { kind: "check" })).status).toBe("done");
  await course.call("staff", "PUT /api/practice", { allowanceMinutes: 0 });
  expect(await start("T14", GAME)).toMatchObject({
    status: 409,
    json: { message: /switched runs and comparisons off/ },
  });
});

test("time that was used comes back after an hour", () => {
  let minute = 0;
  const usage = new Usage(() => 60_000 * minute);
  for (minute of [0, 10, 20]) usage.add("T11", 400);
  const waits = () => [1300, 1000, 500].map((limitMs) => usage.waitMs("T11", limitMs) / 60_000);
  expect([waits(), usage.usedMs("T12")]).toEqual([[0, 40, 50], 0]);
  minute = 60;
  expect([waits(), usage.usedMs("T11")]).toEqual([[0, 0, 10], 800]);
});

test("a team with time left never waits, though the clock moves on", () => {
  let ms = 0;
  expect(new Usage(() => ms++).waitMs("T11", 1)).toBe(0);
});
