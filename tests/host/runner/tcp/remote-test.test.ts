import { describe, expect, test } from "vitest";
import { createJob } from "../../../../host/api/job.js";
import { runRemoteTest } from "../../../../host/api/remote-test.js";
import { runCommand } from "../../../support/commands.js";
import { folder } from "../../../support/files.js";
import { stillRunning, until } from "../../../support/processes.js";
import { freePort } from "../../../support/redis.js";
import { listeningPlayer } from "../../../support/sockets.js";

const job = await createJob({ game: "nimmt" });

const node = (script: string): [string, ...string[]] => [process.execPath, "-e", script];
const ECHO = node("process.stdin.pipe(process.stdout)");
const run = (files: Record<string, string | Buffer>, command = ECHO, options = {}) =>
  runRemoteTest(job, folder(files), command, { timeout: "60s", ...options });

test("differences are shown by reply, with what else the program printed, as text", async () => {
  const pairs = folder({
    "2-in.json": "true [1, 2] [3]",
    "2-out.json": "true\n[2, 1]",
    "10-in.json": "[1]",
    "10-out.json": "[1] false",
    "1-in.json": "[1,2]true",
    "1-out.json": "[ 1, 2 ]\ntrue",
  });
  const chatty = node('console.error("\\u001b[2Jhello"); process.stdin.pipe(process.stdout)');
  const { status, stdout } = await runCommand(["remote-test", pairs, "--game", "nimmt", "--", ...chatty]);
  expect(status).toBe(1);
  expect(stdout.split("\n").map((line) => line.trim().replace(/ {2,}/g, "|"))).toEqual([
    "pass|1",
    "FAIL|2",
    "Reply|Expected|Got",
    "2|[2, 1]|[1, 2]",
    "3|(nothing)|[3]",
    "It also printed:",
    "\\u001b[2Jhello",
    "FAIL|10",
    "Reply|Expected|Got",
    "2|false|(nothing)",
    "It also printed:",
    "\\u001b[2Jhello",
    "",
    "1 passed, 2 failed",
    "",
  ]);
});

test("files work as editors save them", async () => {
  const utf16 = Buffer.from('\ufeff"é"\r\n[1]\r\n', "utf16le");
  const files = { "a-IN.json": utf16, "a-out.json": '\ufeff"é" [1]', "._a-in.json": "", "notes.txt": "" };
  expect(await run(files)).toMatchObject({ passed: 1, failed: 0 });
});

describe("a program", () => {
  const PAIR = { "1-in.json": "true", "1-out.json": "true" };

  test.each([
    ["that prints other text", 'console.log("true\\nDebug: done")', "60s", /not JSON, in "Debug: done"/],
    ["that says nothing", "setInterval(() => {}, 1000)", "1s", /sent no value within 1000 ms/],
    ["that never stops replying", 'setInterval(() => console.log("true"), 1)', "60s", undefined],
  ])("%s fails", async (_what, script, timeout, problem) => {
    const [result] = (await run(PAIR, node(script), { timeout })).pairs;
    expect([result.passed, result.problem]).toEqual([false, problem]);
  });

  test("that runs on after its last reply passes, and is ended with its children", async () => {
    const { pairs } = await run(PAIR, ["sh", "-c", "sleep 600 & echo $! >&2; echo true; wait"]);
    expect(pairs).toMatchObject([{ passed: true, log: /^\d+\n$/ }]);
    await until(() => stillRunning([Number(pairs[0].log)]).length === 0);
  });

  test("that crashes before it listens fails with its last words", async () => {
    const { pairs } = await run(PAIR, node('throw new Error("no port for me")'), {
      port: await freePort(),
      timeout: "60.01s",
    });
    expect(pairs).toMatchObject([
      { passed: false, problem: /nothing listens there/, crash: "status 1", log: /no port for me/ },
    ]);
  });

  test("is not started if another has its port", async () => {
    const port = Number((await listeningPlayer((socket) => socket.end("true"))).split(":")[2]);
    await expect(run(PAIR, ECHO, { port })).rejects.toThrow(/another program listens there/);
  });

  test("that does not exist is wrong usage", async () => {
    await expect(run(PAIR, ["./no-such-player"])).rejects.toMatchObject({
      code: "usage",
      message: /no such program/,
    });
  });
});

test.each([
  [{ "notes.txt": "" }, /holds no pair/],
  [{ "1-in.json": "" }, /no test file .*1-out\.json/],
  [{ "1-out.json": "" }, /no test file .*1-in\.json/],
  [{ "1-in.json": "", "1-out.json": "True" }, /1-out\.json .*not JSON, in "True"/],
])("the folder %j is refused", async (files, message) => {
  await expect(run(files)).rejects.toMatchObject({ code: "usage", message });
});
