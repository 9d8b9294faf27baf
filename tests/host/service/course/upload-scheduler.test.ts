import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { sha256 } from "../../../../host/base/hash.js";
import { RunFolder } from "../../../../host/contest/tournament/run/run-folder.js";
import { bundleText } from "../../../../host/players/player.js";
import { CORRECT, inserting, SHORT_GAMES } from "../../../support/players.js";
import { cachingValidator } from "../../../support/pool.js";
import { until } from "../../../support/processes.js";
import { serveCourse } from "../../../support/service.js";
import { testWorker } from "../../../support/test-worker.js";

async function start(...options: Parameters<typeof serveCourse>) {
  const course = await serveCourse(...options);
  onTestFinished(course.close);
  await course.enrol("T11", "T12", "T19");
  return course;
}

/** The real validator, but each submission first waits for `gate`. */
const validatorBehind = (gate: (team?: string) => unknown) => ({
  makeValidator: () => ({
    ...cachingValidator,
    validate: async (request) => (await gate(request.team), cachingValidator.validate(request)),
  }),
});

test("fifty uploads from one team hold up no other, and the sixty-first in a minute is refused", async () => {
  const compiled: string[] = [];
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const course = await start({}, { cores: 1, ...validatorBehind((team) => (compiled.push(team), opened)) });
  for (let count = 0; count < 50; count++) await course.upload("T11", "");
  const id = await course.upload("T12", "");
  expect(await course.get("T12", `/api/submissions/${id}`)).toMatchObject({ status: "queued", place: 1 });

  const statuses = [];
  for (let count = 0; count < 11; count++)
    statuses.push((await course.send("T11", "T11", { "T11.ts": "" })).status);
  expect(statuses).toEqual([...Array(10).fill(202), 429]);
  open();
  await course.verdict(id);
  expect(compiled.slice(0, 2)).toEqual(["T11", "T12"]);
});

test("a slow upload gives way without starting again, and staff can begin without it", async () => {
  const compiled: string[] = [];
  const course = await start(
    { slowAfterMs: 500 },
    { cores: 1, ...validatorBehind((team) => compiled.push(team)) },
  );
  await course.call("staff", "PUT /api/settings", {
    limits: { moveMs: 600_000 },
    house: ["house:random", "house:greedy"],
  });
  const slow = await course.upload("T11", inserting("play", "while (me) {}"));
  expect((await course.verdict(await course.upload("T12", ""))).status).toBe("rejected");
  expect((await course.get("T11", `/api/submissions/${slow}`)).status).toBe("running");

  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  expect((await course.get("staff", "/api/tournaments/1")).waitingFor).toEqual(["T11"]);
  expect((await course.call("staff", "POST /api/tournaments/1/without", { teams: ["T12"] })).status).toBe(
    409,
  );
  await course.call("staff", "POST /api/tournaments/1/without", { teams: ["t11"] });
  expect((await course.ending(1)).result.excluded).toMatchObject([
    { team: "T11", stage: "qualification", reason: /staff began the tournament without waiting/ },
    { team: "T12", stage: "validation" },
  ]);
  expect(compiled).toEqual(["T11", "T12"]);

  // A pin frees a tournament too.
  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  const id = await course.upload("T11", "");
  await course.call("staff", "PUT /api/teams/T11/pin", { id });
  expect((await course.ending(2)).entries).toContainEqual({ team: "T11", uploadId: id });
});

test("an upload that passes the budget for a whole qualification is told so, and at home too", async () => {
  const course = await start();
  expect((await course.get("staff", "/api/settings")).settings.qualificationMs).toBe(600_000);
  await course.call("staff", "PUT /api/settings", { qualificationMs: 1 });
  const verdict = await course.verdict(await course.upload("T11", CORRECT));
  expect(verdict).toMatchObject({
    status: "failed",
    reason: /more than the 1 ms of CPU time that a whole qualification may take, after \d+ of its \d+ games/,
    scenarios: [{ passed: false, fault: { kind: "limit" } }],
  });
  const starter = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
  expect(JSON.parse(Buffer.from(starter["T11/course.json"]).toString()).qualificationMs).toBe(1);
});

test("the server's own failure is tried three times, blames no team, and can be tried again", async () => {
  let [tries, isBroken] = [0, true];
  const course = await start(
    {},
    validatorBehind(() => isBroken && Promise.reject(new Error(`failure ${++tries}`))),
  );
  const id = await course.upload("T11", "");
  await until(async () => (await course.get(null, "/healthz")).status === "degraded");
  expect([await course.verdict(id), tries]).toMatchObject([
    { status: "failed", problem: /no fault of the team/ },
    3,
  ]);
  expect(course.logged.join()).toContain("failure 3");

  isBroken = false;
  await course.call("staff", `POST /api/submissions/${id}/retry`);
  expect(await course.verdict(id)).toMatchObject({ status: "rejected", problem: null });
});

test("an upload is compiled once on its way to the standings, and the bundle that qualified is the one that plays", async () => {
  let compilations = 0;
  const played = { qualifying: new Set<string>(), later: new Set<string>() };
  let stage: keyof typeof played = "qualifying";
  function makeWorker() {
    const worker = testWorker();
    const playSome = (conditions, fixtures, sliceMs) => {
      for (const player of fixtures.flatMap(({ players }) => players))
        if (player?.team === "T19") played[stage].add(sha256(bundleText(player.bundle)));
      return worker.playSome(conditions, fixtures, sliceMs);
    };
    return { ...worker, playSome };
  }
  const course = await start({ practises: true }, { makeWorker, ...validatorBehind(() => compilations++) });
  await course.call("staff", "PUT /api/settings", { rules: SHORT_GAMES });
  const id = await course.upload(
    "T19",
    inserting("load", 'if (Math.random() < 0.003) throw new Error("rare");'),
  );
  await course.verdict(id);
  stage = "later";

  // New settings qualify it again. Then come its practice score, and the soak that finds its rare fault.
  await course.call("staff", "PUT /api/settings", {
    house: ["house:random"],
    tableSizes: [2],
    rules: SHORT_GAMES,
  });
  const upload = await until(async () => {
    const state = await course.get("T19", `/api/submissions/${id}`);
    return state.hasSoakFault && state;
  });
  expect(upload).toMatchObject({
    status: "qualified",
    soakFault: { fault: { file: "T19.ts" }, command: /--scenario soak .* --seed soak-\d+/ },
  });
  expect(upload.practice.map(({ team }) => team).sort()).toEqual([
    "T19",
    "house:greedy",
    "house:random",
    "house:strong",
  ]);

  await course.call("staff", "POST /api/tournaments", { deals: 2, seed: "final" });
  expect((await course.ending(1)).result.standings).toHaveLength(2);
  const { manifest } = await RunFolder.open(course.service.course.folderOf(1));
  const { bundleHash } = manifest.players.find(({ team }) => team === "T19");
  expect([compilations, [...played.qualifying], [...played.later]]).toEqual([1, [bundleHash], [bundleHash]]);
});
