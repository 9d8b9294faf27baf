import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { HostError } from "../../../../sandbox/host-error.js";
import { workingBubblewrap } from "../../../../sandbox/process/bubblewrap.js";
import { runCommand } from "../../../support/commands.js";
import { folder, newPath } from "../../../support/files.js";
import { CORRECT } from "../../../support/players.js";
import { CLI, startServer, until } from "../../../support/processes.js";
import { clientOf, serveCourse, STAFF } from "../../../support/service.js";
import { testWorker } from "../../../support/test-worker.js";

const HOUSE = { house: ["house:random", "house:greedy"] };
const withProblem = (course: ReturnType<typeof clientOf>) =>
  until(async () => {
    const view = await course.get("staff", "/api/tournaments/1");
    return view.problem && view;
  });

// A limit on the size of files fails writes as a full disk does, and takes no privilege.
describe.skipIf(spawnSync("prlimit", ["--version"]).status !== 0 && !process.env.CI)("a full disk", () => {
  const onFullDisk = (...args: string[]) =>
    spawnSync("prlimit", ["--fsize=1000", process.execPath, CLI, ...args], { encoding: "utf8" });

  test("holds a tournament up, says so everywhere, and loses nothing", async () => {
    const data = newPath();
    const server = await startServer(["--data", data], { CARDROOM_STAFF_TOKEN: STAFF });
    onTestFinished(async () => void (await server.stop("SIGKILL")));
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const course = clientOf(server.url);
    await course.enrol("T11");
    await course.call("staff", "PUT /api/settings", HOUSE);
    await course.call("staff", "POST /api/tournaments", { deals: 600 });
    await until(async () => (await course.get("staff", "/api/tournaments/1")).progress?.stage === "playing");

    limitFiles("20000");
    expect(await withProblem(course)).toMatchObject({
      status: "running",
      problem: /disk is full.*goes on by itself/,
    });
    expect(await course.call(null, "GET /healthz")).toMatchObject({
      status: 503,
      json: { status: "failing", problems: [/disk is full/, /held up/] },
    });
    expect(await course.send("T11", "T11", { "T11.ts": "" })).toMatchObject({
      status: 507,
      json: { message: /full/ },
    });
    expect(server.stderr()).toMatch(/EFBIG.*a tournament is held up/);

    limitFiles("unlimited");
    const ending = await course.ending(1);
    expect([ending.status, ending.problem, ending.result.games]).toEqual(["done", undefined, 1200]);
    await until(async () => (await course.get(null, "/healthz")).status === "ok");
    expect((await course.get("T11", "/api/teams/T11")).uploads).toEqual([]);
    expect((await runCommand(["verify", join(data, "runs/1"), "--sample", 1])).status).toBe(0);
  });

  test("is named by serve and by backup, and the same command works once there is room", async () => {
    const [data, copy] = [newPath(), newPath()];
    const refusal = { status: 3, stderr: /the disk .*full/ };
    expect(onFullDisk("serve", "--data", data, "--port", "0")).toMatchObject(refusal);
    await (await serveCourse({ data })).close();
    expect(onFullDisk("backup", copy, "--data", data)).toMatchObject(refusal);
    expect(readdirSync(copy)).toEqual([]);

    // As a backup that was killed leaves it.
    mkdirSync(join(copy, "runs"));
    writeFileSync(join(copy, "course.sqlite.unfinished"), "half");
    expect([(await runCommand(["backup", copy, "--data", data])).status, readdirSync(copy)]).toEqual([
      0,
      ["course.sqlite"],
    ]);
  });
});

test("a tournament outlasts workers that keep failing", async () => {
  let isBroken = true;
  function makeWorker() {
    const worker = testWorker();
    const playSome = (...args) =>
      isBroken ? Promise.reject(new HostError("Worker processes keep ending.")) : worker.playSome(...args);
    return { ...worker, playSome };
  }
  const course = await serveCourse({}, { makeWorker });
  onTestFinished(course.close);
  await course.call("staff", "PUT /api/settings", HOUSE);
  await course.call("staff", "POST /api/tournaments", { deals: 2 });
  expect(await withProblem(course)).toMatchObject({ status: "running", problem: /keep ending/ });
  expect(await course.call(null, "GET /healthz")).toMatchObject({
    status: 200,
    json: { status: "degraded" },
  });
  isBroken = false;
  expect(await course.ending(1)).toMatchObject({ status: "done", result: { games: 4 } });
});

test("a tournament that has failed is resumed, with the games that it had", async () => {
  const data = newPath();
  const first = await serveCourse({ data });
  await first.enrol("T11");
  await first.upload("T11", CORRECT);
  await first.call("staff", "POST /api/tournaments", { deals: 4 });
  expect(await first.ending(1)).toMatchObject({ status: "failed", error: /smallest table seats 2/ });
  await first.call("staff", "PUT /api/settings", HOUSE);
  expect((await first.call("staff", "POST /api/tournaments/1/resume")).status).toBe(202);
  const { result } = await first.ending(1);
  expect((await first.call("staff", "POST /api/tournaments/1/resume")).status).toBe(409);

  // As release 0.1 left one after a full disk, and with a bundle that has gone astray.
  const [journal, bundles] = ["journal.jsonl", "bundles"].map((name) => join(data, "runs/1", name));
  const whole = readFileSync(journal, "utf8");
  writeFileSync(journal, whole.slice(0, whole.length / 2));
  renameSync(bundles, `${bundles}-astray`);
  first.service.course.records.updateTournament(1, {
    status: "failed",
    result: undefined,
    error: "No room.",
  });
  await first.close();
  const second = await serveCourse({ data });
  onTestFinished(second.close);
  await second.call("staff", "POST /api/tournaments/1/resume");
  expect(await second.ending(1)).toMatchObject({ status: "failed", error: /bundle of T11.* is missing/ });
  renameSync(`${bundles}-astray`, bundles);
  await second.call("staff", "POST /api/tournaments/1/resume");
  const ending = await second.ending(1);
  expect([ending.status, ending.error, ending.result, readFileSync(journal, "utf8")]).toEqual([
    "done",
    undefined,
    result,
    whole,
  ]);
});

test.each([
  ["a file that names a living process", { lock: `: process ${process.pid} on elsewhere` }],
  ["release 0.1's folder, from another machine", { "lock/1@elsewhere": "" }],
])("a lock left as %s does not stop the next start", async (_name, files) => {
  const course = await serveCourse({ data: folder(files) });
  onTestFinished(course.close);
  expect(await course.get(null, "/healthz")).toEqual({ status: "ok" });
});

test.skipIf(!workingBubblewrap() && !process.env.CI)("serve names a read-only disk as the cause", () => {
  const data = join(newPath(), "course");
  const args = ["--ro-bind", "/", "/", process.execPath, CLI, "serve", "--data", data, "--port", "0"];
  expect(spawnSync(workingBubblewrap(), args, { encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: /cannot be kept in .*: the disk is read-only/,
  });
});
