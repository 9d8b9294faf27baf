import { Session } from "node:inspector";
import { fileURLToPath } from "node:url";
import { generatedPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { expect, onTestFinished, test } from "vitest";
import type { Transcript } from "../../../../host/engine/transcript.js";
import { play as playForReal } from "../../../../host/index.js";
import { runCommand } from "../../../support/commands.js";
import { play, qualify } from "../../../support/pool.js";
import { classOf, file } from "../../../support/files.js";
import { CORRECT, inserting, lineOf, preferring } from "../../../support/players.js";
import { cardroom } from "../../../support/processes.js";

test.each([
  [
    "plays by chance and the clock",
    inserting("play", "console.log(Date.now(), typeof Intl);", preferring("Math.random()")),
    runCommand,
  ],
  [
    "leaves work for a promise",
    inserting("play", 'Promise.resolve().then(() => console.log("later"));'),
    runCommand,
  ],
  ["throws", inserting("inform", 'if (total > 30) throw new Error("oops");'), runCommand],
  // In this process, the test runner would take the rejection for the test's.
  ["leaves a promise rejected", inserting("play", 'Promise.reject(new Error("oops"));'), cardroom],
])("a player that %s has the same game as in the sandbox", async (_name, source, run) => {
  const players = [file("T11.ts", source), "house:random"];
  const plain = await run(["play", ...players, "--seed", "s", "--json", "--no-sandbox"]);
  const sandboxed = (await play(players, { seed: "s" })) as Transcript;
  expect([plain.status, JSON.parse(plain.stdout)]).toEqual([sandboxed.seats[0].fault ? 1 : 0, sandboxed]);
});

test("there are no limits", async () => {
  const path = file(
    "T11.ts",
    inserting("load", "new Uint8Array(2 ** 26); for (let i = 0; i < 1e6; i++) Math.random();"),
  );
  const options = { config: { limits: { moveMs: 1, memoryMb: 8 } }, scenario: "zero-total" };
  expect((await qualify(path, { ...options, sandbox: false })).teams[0].qualified).toBe(true);
  expect((await qualify(path, options)).teams[0].qualified).toBe(false);
});

test("a debugger can stop at a line of the student's own file", async () => {
  const path = file("T11.ts", CORRECT);
  const stops: string[] = [];
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  // As an editor does: find the file in a script's source map, and break where that line went.
  session.on("Debugger.scriptParsed", ({ params: { url, scriptId, sourceMapURL = "" } }) => {
    if (url !== "player.bundle") return;
    const map = new TraceMap(Buffer.from(sourceMapURL.split(",")[1], "base64").toString());
    const source = map.resolvedSources.find(
      (name) => name.startsWith("file:") && fileURLToPath(name) === path,
    );
    const line =
      source && generatedPositionFor(map, { source, line: lineOf(CORRECT, "return play;"), column: 2 }).line;
    if (line) scripts.push({ scriptId, lineNumber: line - 1 });
  });
  const scripts: { scriptId: string; lineNumber: number }[] = [];
  session.on("Debugger.paused", ({ params: { reason, callFrames } }) => {
    if (reason !== "instrumentation") stops.push(callFrames[0].functionName);
    for (const location of scripts.splice(0)) session.post("Debugger.setBreakpoint", { location });
  });
  session.post("Debugger.enable");
  session.post("Debugger.setInstrumentationBreakpoint", {
    instrumentation: "beforeScriptWithSourceMapExecution",
  });

  await playForReal([path, "house:random"], { sandbox: false, config: { rules: { handSize: 2 } } });
  expect(stops).toEqual(["PlayCard", "PlayCard"]);
});

test("it is refused for a class, and a tournament does not offer it", async () => {
  const root = classOf({ T11: CORRECT, T12: CORRECT });
  await expect(qualify(root, { sandbox: false })).rejects.toThrow(/for your own code/);
  expect(await runCommand(["tournament", root, "--out", `${root}/run`, "--no-sandbox"])).toMatchObject({
    status: 2,
    stderr: /unknown option/,
  });
});
