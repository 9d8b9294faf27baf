import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { tournament } from "../../../support/pool.js";
import { runReplay } from "../../../../host/api/replay.js";
import { classOf, contentsOf, editJson, folder, newPath } from "../../../support/files.js";
import { CORRECT, inserting, preferring } from "../../../support/players.js";
import { CLI, startCardroom, until } from "../../../support/processes.js";

/** It makes the run last long enough to be interrupted. */
const IN_FRESH_CONTEXTS = inserting("load", "(globalThis as any).n = 1;", preferring("Math.random()"));
const TEAMS = { T11: CORRECT, T12: IN_FRESH_CONTEXTS, T13: inserting("start", "throw 1;") };
const OPTIONS = { seed: "s", deals: 100, skipQualification: true };
const root = classOf(TEAMS);
const whole = newPath();
const journalOf = (out: string) => join(out, "journal.jsonl");
let expected: object;

beforeAll(async () => void (expected = await tournament(root, { ...OPTIONS, out: whole })));

function copy() {
  const out = newPath();
  cpSync(whole, out, { recursive: true });
  return out;
}

function editManifest(
  out: string,
  edit: (manifest: { format: number; versions: { rules: number; v8: string } }) => void,
) {
  const manifest = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
  edit(manifest);
  writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest));
}

const commandFor = (out: string) => [
  "tournament",
  root,
  "--out",
  out,
  "--seed",
  "s",
  "--deals",
  "100",
  "--skip-qualification",
  "--workers",
  "1",
];

async function startPlaying(out: string) {
  const child = startCardroom(commandFor(out));
  await until(
    () =>
      existsSync(journalOf(out)) && /disqualification.*\n.*batch/.test(readFileSync(journalOf(out), "utf8")),
  );
  return child;
}

async function expectToResume(out: string) {
  expect(await tournament(root, { ...OPTIONS, out })).toEqual(expected);
  expect(readFileSync(journalOf(out), "utf8")).toBe(readFileSync(journalOf(whole), "utf8"));
}

test("Ctrl-C stops a run, which frees its folder and says how to go on", async () => {
  const out = newPath();
  const child = await startPlaying(out);
  child.kill("SIGINT");
  expect([await child.exited, existsSync(join(out, "lock"))]).toEqual([[null, "SIGINT"], false]);
  await until(() => child.stderr().includes("The same command goes on"));
  await expectToResume(out);
});

test("a disk that fills tears the last write, is named as the cause, and loses nothing", async () => {
  const out = copy();
  writeFileSync(journalOf(out), "");
  // No file may pass 16 blocks, which is less than the journal needs.
  const limited = ["-c", 'ulimit -f 16 && exec "$@"', "sh", process.execPath, CLI, ...commandFor(out)];
  expect(spawnSync("sh", limited, { encoding: "utf8" })).toMatchObject({ status: 3, stderr: /no room left/ });
  expect(readFileSync(journalOf(out), "utf8")).toMatch(/"batch".*\n.+[^\n]$/);
  await expectToResume(out);
});

test("a finished run is told again, with its recorded seed and deals, and plays nothing", async () => {
  const out = copy();
  const played: number[] = [];
  const onProgress = ({ stage, done }: { stage: string; done: number }) =>
    stage === "playing" && played.push(done);
  expect(
    await tournament(root, { out, skipQualification: true, config: { grades: { excluded: 5 } }, onProgress }),
  ).toEqual(expected);
  expect([played, contentsOf(out)]).toEqual([[200], contentsOf(whole)]);
  expect(JSON.parse(contentsOf(out)["standings.json"])).toEqual(expected);
});

test("a run that is resumed under other confinement is warned of that, records both, and has the same games", async () => {
  const out = copy();
  writeFileSync(journalOf(out), "");
  const bin = folder({ bwrap: "#!/bin/sh\nexit 1\n" });
  chmodSync(join(bin, "bwrap"), 0o755);
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  const elsewhere = { platform: "linux", isolatedVm: "0.0.0", bubblewrap: true, queue: false };
  editJson(join(out, "manifest.json"), (manifest) => Object.assign(manifest, { confinement: [elsewhere] }));

  const notices: string[] = [];
  await tournament(root, { ...OPTIONS, out, onNotice: (text) => notices.push(text) });
  expect(notices).toContainEqual(/^warning: .*bwrap cannot start/);
  expect(contentsOf(out)["journal.jsonl"]).toBe(contentsOf(whole)["journal.jsonl"]);
  expect(JSON.parse(contentsOf(out)["manifest.json"]).confinement).toEqual([
    elsewhere,
    { platform: "linux", isolatedVm: /^[5-9]\./, bubblewrap: false, queue: false },
  ]);
});

test("a run that is killed holds its folder until then, and goes on to the same journal", async () => {
  const out = newPath();
  const child = await startPlaying(out);
  child.kill("SIGSTOP");
  await expect(tournament(root, { ...OPTIONS, out })).rejects.toThrow(`process ${child.pid}`);
  child.kill("SIGKILL");
  await child.exited;
  await expect(runReplay(out, "200")).rejects.toThrow(/not finished/);

  const notices: string[] = [];
  expect(await tournament(root, { ...OPTIONS, out, onNotice: (text) => notices.push(text) })).toEqual(
    expected,
  );
  expect(notices).toContainEqual(/^Resuming after \d+ of 200 games/);
  expect(readFileSync(journalOf(out), "utf8")).toBe(readFileSync(journalOf(whole), "utf8"));
});

test.each([
  ["seed", TEAMS, { seed: "other" }, /another seed/],
  ["number of deals", TEAMS, { deals: 101 }, /100 deals, not 101/],
  [
    "rule",
    TEAMS,
    { config: { rules: { rewards: [1, 2, 3] } } },
    /rules\.rewards is \[10,-5,25\], not \[1,2,3\]/,
  ],
  ["way of entry", TEAMS, { skipQualification: false }, /with --skip-qualification/],
  ["house", TEAMS, { config: { house: ["house:greedy"] } }, /house:greedy is new/],
  ["class", { T11: TEAMS.T12, T12: TEAMS.T12 }, {}, /source of T11 has changed\n {2}T13 is missing/],
])("another %s is refused, and changes nothing", async (_name, teams, options, message) => {
  const before = contentsOf(whole);
  await expect(tournament(classOf(teams), { ...OPTIONS, ...options, out: whole })).rejects.toMatchObject({
    code: "usage",
    message,
  });
  expect(contentsOf(whole)).toEqual(before);
});

test("a run is not finished under another V8", async () => {
  const out = copy();
  editManifest(out, ({ versions }) => (versions.v8 = "9.9.1"));
  expect(await tournament(root, { ...OPTIONS, out })).toEqual(expected);
  writeFileSync(journalOf(out), "");
  await expect(tournament(root, { ...OPTIONS, out })).rejects.toThrow(/same major version/);
});

test("a lost bundle is named", async () => {
  const out = copy();
  rmSync(join(out, "bundles"), { recursive: true });
  await expect(tournament(root, { ...OPTIONS, out })).rejects.toThrow(/bundle of T11.*missing or changed/);
});

test("a run from a later release says so", async () => {
  const [laterFormat, laterRules] = [copy(), copy()];
  editManifest(laterFormat, (manifest) => (manifest.format = 99));
  editManifest(laterRules, (manifest) => ((manifest.versions.rules = 99), delete manifest.gameHash));
  await expect(runReplay(laterFormat, "1")).rejects.toThrow(/format 99.*newer release/);
  await expect(runReplay(laterRules, "1")).rejects.toThrow(/version 99 of the rules.*newer release/);
});

test.each([
  ["is gone", (out: string) => rmSync(join(out, "game.json"))],
  ["has changed", (out: string) => editJson(join(out, "game.json"), (game) => (game.starter = ""))],
  ["is of another version", (out: string) => editManifest(out, ({ versions }) => (versions.rules = 99))],
])("a run whose game %s says so", async (_name, damage) => {
  const out = copy();
  damage(out);
  await expect(runReplay(out, "1")).rejects.toThrow(/game\.json is missing, or is not the game/);
});

test("the lock folder that release 0.1 leaves stops nobody, but a lock that this very process holds does", async () => {
  const out = copy();
  mkdirSync(join(out, "lock"));
  writeFileSync(join(out, "lock", `${process.pid}@${hostname()}`), "");
  const both = await Promise.allSettled([1, 2].map(() => tournament(root, { ...OPTIONS, out })));
  expect(both).toMatchObject([{ value: expected }, { reason: { message: /Another tournament/ } }]);
});

test("another run's folder in the class is no team", async () => {
  const again = classOf(TEAMS);
  cpSync(whole, join(again, "earlier"), { recursive: true });
  expect(await tournament(again, { ...OPTIONS, out: copy() })).toEqual(expected);
});
