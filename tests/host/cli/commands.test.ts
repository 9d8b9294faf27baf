import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCommand } from "../../support/commands.js";
import { contentsOf, file, folder } from "../../support/files.js";
import { CORRECT, inserting, replacing } from "../../support/players.js";
import { tournament } from "../../support/pool.js";
import { cardroom } from "../../support/processes.js";

const CONTROL_CHARACTER = /[^\P{Cc}\n]|\u202e/u;

describe("init", () => {
  test("writes a folder in which TypeScript knows MCPParam and the sandbox", async () => {
    const cwd = folder();
    expect(await runCommand(["init", "T21"], { cwd })).toMatchObject({
      status: 0,
      stdout: /cardroom qualify T21/,
    });
    const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
    expect(execFileSync(process.execPath, [tsc, "-p", join(cwd, "T21")], { encoding: "utf8" })).toBe("");
  });

  test("overwrites nothing", async () => {
    const dir = folder({ "tsconfig.json": "mine" });
    expect(await runCommand(["init", "T21", "--dir", dir])).toMatchObject({
      status: 2,
      stderr: /already holds tsconfig\.json/,
    });
    expect(contentsOf(dir)).toEqual({ "tsconfig.json": "mine" });
  });
});

test("check shows the line and what to do, and exits 1", async () => {
  const { status, stdout } = await runCommand([
    "check",
    file("T11.ts", replacing("InformPlay", "Informplay")),
  ]);
  expect(stdout).toMatch(
    /T11\.ts:\d+:17 error \[missing-export\].*Did you mean InformPlay\?\n(.*\n)+.*\^{10}/,
  );
  expect([status, stdout.split("\n").at(-2)]).toEqual([1, "T11 is rejected, with 2 errors."]);
});

test("the command that qualify prints plays the failing game", async () => {
  const cwd = folder({ "our work/T11.ts": replacing("Math.abs(n)", "Math.max(n, 0)"), "course.json": "{}" });
  const { status, stdout } = await runCommand(
    ["qualify", "our work", "--scenario", "negative-totals", "--config", "course.json"],
    { cwd },
  );
  const command = "play 'our work' --scenario negative-totals --trial 3 --config course.json";
  expect([status, stdout]).toEqual([1, expect.stringContaining(`cardroom ${command}\n`)]);
  const again = await runCommand(["play", "our work", ...command.split(" ").slice(3)], { cwd });
  for (const text of [stdout, again.stdout]) expect(text).toMatch(/Expected +Reward 25\n +Got +Reward 10/);
  expect(again.status).toBe(1);
});

test("with --json, stdout is one value, and the log goes to stderr", async () => {
  const { status, stdout, stderr } = await cardroom([
    "play",
    file("T11.ts", CORRECT),
    "house:strong",
    "--json",
    "--log-level",
    "info",
  ]);
  expect([status, Object.keys(JSON.parse(stdout))]).toEqual([0, ["game", "seed", "calls", "seats"]]);
  expect(JSON.parse(stderr.split("\n").find((line) => line.startsWith("{")) ?? "")).toMatchObject({
    msg: "checked",
    team: "T11",
  });
});

test("play with a rejected submission prints its check", async () => {
  const { status, stdout } = await runCommand(["play", "house:random", file("T11.ts", ""), "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { team: "T11", accepted: false }]);
});

test("players' text cannot command the terminal, or forge a line", async () => {
  const text = JSON.stringify("\x1b[2J\x9b\u202e\nT11 qualifies");
  const path = file("T11.ts", inserting("play", `console.log(${text}); if (me) throw new Error(${text});`));
  const { stdout } = await runCommand(["play", path, "house:random"]);
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout).not.toMatch(/^\s*T11 qualifies/m);
  const json = (await runCommand(["play", path, "house:random", "--json"])).stdout;
  expect(JSON.parse(json).seats[0].console).toEqual([JSON.parse(text)]);
  const frame = (await runCommand(["check", file("T11.ts", `${CORRECT}oops; // \x1b[2J`)])).stdout;
  expect(stdout + json + frame).not.toMatch(CONTROL_CHARACTER);
});

test.each([
  ["", /Usage: cardroom/],
  ["qualfy T11.ts", /Did you mean qualify/],
  ["check", /missing required argument/],
  ["check T99", /no file or folder T99/],
  ["check T11.ts --game chess", /sevens/],
  ["init ../T11", /letters and digits/],
  ["qualify T11.ts --scenario odd", /no scenario "odd".*mixtures/],
  ["qualify T11.ts --soak 1e3", /--soak.*whole number/],
  ["qualify T11.ts --workers 999", /workers must be a whole number from 1 to 256/],
  ["play T11.ts", /needs 2 to 19 players.*not 1/],
  ["play T11.ts house:best", /no player house:best.*house:strong/],
  ["play T11.ts tcp://127.0.0.1:1", /no wire protocol/],
  ["play T11.ts --scenario zero-total --trial 9", /only 3 trials/],
  ["play T11.ts --scenario zero-total --trial 1.99", /no trial 1\.99/],
  ["play T11.ts T11.ts --seed=", /must not be empty/],
  ["play T11.ts T11.ts --config T11.ts", /line 1, column 1: this is not JSON/],
  ["play T11.ts T11.ts --config T11.ts/x.json", /no settings file/],
  ["tournament .", /--out/],
  ["tournament . --out T11.ts/run", /a file is in the way/],
  ["replay . 1", /not a run folder/],
])("cardroom %s exits 2 with the cause, and no stack trace", async (args, cause) => {
  const { status, stdout, stderr } = await runCommand(args.split(" ").filter(Boolean), {
    cwd: folder({ "T11.ts": CORRECT }),
  });
  expect([status, stdout, stderr]).toEqual([2, "", cause]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("the host's own failure exits 3, and blames no team", async () => {
  const { status, stderr } = await cardroom(["play", "house:random", "house:random"], {
    env: { TMPDIR: join(folder(), "gone") },
  });
  expect([status, stderr]).toEqual([3, /gone.*\nNo team is at fault/]);
});

test("regrade takes the run's game unasked, and exits 1 without a score; compare says it in a sentence", async () => {
  const cwd = folder({ "T21.ts": CORRECT });
  const config = { tableSizes: [2], house: ["house:random"] };
  await tournament("submissions/nimmt/T12", {
    game: "nimmt",
    config,
    deals: 1,
    skipQualification: true,
    out: join(cwd, "run"),
  });
  expect(await runCommand(["regrade", "run", "T21.ts"], { cwd })).toMatchObject({
    status: 1,
    stdout: /the game here is 6 Nimmt![^]*T21 is rejected\. No grade has changed/,
  });
  const duels = file("duels.json", JSON.stringify({ tableSizes: [2] }));
  const flags = ["--against", "house:random", "--seed", "s", "--config", duels];
  expect(await runCommand(["compare", "house:random", "house:greedy", ...flags])).toMatchObject({
    status: 0,
    stdout: /^house:random is worse than house:greedy, by 0\.\d+ [^]*cardroom play house:/,
  });
});
