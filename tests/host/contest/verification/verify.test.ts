import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { testJob, tournament } from "../../../support/pool.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { sha256 } from "../../../../host/base/hash.js";
import {
  type BatchEntry,
  restoreOutcome,
  storeOutcome,
} from "../../../../host/contest/tournament/run/format.js";
import { classOf, contentsOf, newPath } from "../../../support/files.js";
import { CORRECT, inserting, preferring } from "../../../support/players.js";

const whole = newPath();
const TEAMS = {
  T11: CORRECT,
  T12: preferring("Math.random()"),
  T13: inserting("load", "(globalThis as any).isFresh = true;", preferring("value")),
  T14: inserting("start", "throw 1;"),
};

beforeAll(() => tournament(classOf(TEAMS), { out: whole, seed: "s", deals: 8, skipQualification: true }));

const verify = async (run: string, sample?: number) => verifyRun(await testJob({ workers: 1 }), run, sample);

function changed(name: string, change: (text: string) => string) {
  const copy = newPath();
  cpSync(whole, copy, { recursive: true });
  const before = readFileSync(join(copy, name), "utf8");
  expect(change(before)).not.toBe(before);
  writeFileSync(join(copy, name), change(before));
  return copy;
}

/** Changes game 5, which line 6 holds. A forger also puts the checksum right. */
const withGame = (change: (game: BatchEntry["games"][number]) => void, { isForged = true } = {}) =>
  changed("journal.jsonl", (text) => {
    const lines = text.split("\n");
    const { checksum, ...entry } = JSON.parse(lines[5]);
    change(entry.games[0]);
    lines[5] = JSON.stringify({
      ...entry,
      checksum: isForged ? sha256(JSON.stringify(entry)).slice(0, 16) : checksum,
    });
    return lines.join("\n");
  });

function changeMove(game: BatchEntry["games"][number], index: number, change: (code: number) => number) {
  const outcome = restoreOutcome(game);
  game.moves = storeOutcome({
    ...outcome,
    moves: outcome.moves.with(index, change(outcome.moves[index])),
  }).moves;
}

test("a whole run verifies, in each player's recorded mode, and is left as it is", async () => {
  const before = contentsOf(whole);
  const modes = JSON.parse(before["manifest.json"]).players.map(({ mode }: { mode: string }) => mode);
  expect(modes).toEqual(["warm", "warm", "fresh", "fresh"]);
  // One more is the game that disqualified T14.
  expect(await verify(whole)).toMatchObject({ verified: true, refereed: 25, played: 25, differences: [] });
  expect(await verify(whole, 7)).toMatchObject({ verified: true, refereed: 25, played: 8 });
  expect(contentsOf(whole)).toEqual(before);
});

test("a changed move is named, with its team and both answers", async () => {
  const { differences } = await verify(withGame((game) => changeMove(game, 2, (code) => (code + 2) % 8)));
  expect(differences).toMatchObject([
    {
      kind: "move",
      game: 5,
      team: /^T1/,
      message: /^Game 5, move 3: the record has the answer \{ CardSymbol.* in seat 3, but .* the answer \{/,
    },
  ]);
});

test("a move that no hand allows is found outside the sample too", async () => {
  const { differences } = await verify(
    withGame((game) => changeMove(game, 0, () => 99)),
    1,
  );
  expect(differences).toMatchObject([
    { kind: "move", game: 5, message: /move 1: the record has no legal answer/ },
  ]);
});

test("a changed result is named", async () => {
  const { differences } = await verify(
    withGame((game) => void game.points[0]++),
    1,
  );
  expect(differences).toMatchObject([{ kind: "result", game: 5, message: /its moves give the points/ }]);
});

test("an edited line is named, and so is what changed in it", async () => {
  const { differences } = await verify(
    withGame((game) => void (game.ranks = []), { isForged: false }),
    1,
  );
  expect(differences.slice(0, 2)).toMatchObject([
    { kind: "journal", message: /^Line 6 .* checksum/ },
    { kind: "result", game: 5, message: /ranks/ },
  ]);
});

test("swapped seats are named", async () => {
  const { differences } = await verify(
    withGame((game) => void game.players.reverse()),
    1,
  );
  expect(differences[0]).toMatchObject({ kind: "journal", game: 5, message: /but the seed seats/ });
});

test("an invented fault is found", async () => {
  const fault = { seat: 1, afterRequests: 900, fault: { kind: "limit" as const, message: "" } };
  const { differences } = await verify(
    withGame((game) => void (game.faults = [fault])),
    1,
  );
  expect(differences[0]).toMatchObject({ kind: "result", game: 5, message: /faults do not fit/ });
});

test("a team that should have been disqualified is named", async () => {
  const fault = { seat: 1, afterRequests: 0, fault: { kind: "limit" as const, message: "" } };
  const { differences } = await verify(
    withGame((game) => void (game.faults = [fault])),
    1,
  );
  expect(differences.map(({ message }) => message)).toContainEqual(
    /more faults than are allowed, but is not/,
  );
});

test("without its saved result, a finished run is not verified, and a change in it is still named", async () => {
  const runs = [changed("cpu.json", () => ""), withGame((game) => void game.points[0]++)];
  for (const run of runs) rmSync(join(run, "standings.json"));
  expect([await verify(runs[0], 1), await verify(runs[1], 1)]).toMatchObject([
    { differences: [{ kind: "standings", message: /is missing/ }] },
    { differences: [{ kind: "result", game: 5 }] },
  ]);
});

test("a changed bundle is named", async () => {
  const { bundleHash } = JSON.parse(contentsOf(whole)["manifest.json"]).players[1];
  const { differences } = await verify(changed(`bundles/${bundleHash}.json`, (text) => `${text} `));
  expect(differences).toMatchObject([{ kind: "bundle", team: "T12" }]);
});

test.each([
  [
    "a raised score",
    "standings.json",
    (text: string) => text.replace('"score": 0.', '"score": 1.'),
    /"score" of T1/,
  ],
  [
    "a changed separation",
    "standings.json",
    (text: string) => text.replace('Next": null', 'Next": true'),
    /"isAheadOfNext"/,
  ],
  [
    "a game with no seats",
    "journal.jsonl",
    (text: string) => text.replace(/(\n.*?"players":)\[.*?\]/, "$1[]"),
    /Line 2 .* damaged/,
  ],
  [
    "impossible settings",
    "manifest.json",
    (text: string) => text.replace('"faultsAllowed": 0', '"faultsAllowed": -1'),
    /faultsAllowed/,
  ],
  [
    "a disqualification within the allowance",
    "manifest.json",
    (text: string) => text.replace('"faultsAllowed": 0', '"faultsAllowed": 1'),
    /disqualifies T14, but/,
  ],
  ["an unreadable result", "standings.json", () => "[]", /standings\.json is damaged/],
  ["a lost line", "journal.jsonl", (text: string) => text.replace(/\n.*/, ""), /Line 2 .* not the batch/],
  ["a lost end", "journal.jsonl", (text: string) => text.replace(/.*\n$/, ""), /ends after 20 games of 24/],
  ["a torn end", "journal.jsonl", (text: string) => text.slice(0, -30), /Line 13 .* cannot be read/],
  [
    "another seed",
    "manifest.json",
    (text: string) => text.replace('"seed": "s"', '"seed": "t"'),
    /Game|game/,
  ],
  ["an unreadable manifest", "manifest.json", () => "{", /manifest\.json cannot be read/],
])("%s is found", async (_name, file, change, message) => {
  const { verified, differences } = await verify(changed(file, change), 1);
  expect([verified, differences[0].message]).toEqual([false, message]);
});

test.each([
  ["runs out of CPU time is taken as given", "cpu", "for (;;);", 1],
  ["overflows V8's stack is taken as given", "cpu", "(function down(): number { return 1 + down(); })();", 1],
  ["runs out of counted time is played again", "counted", "for (;;);", 0],
])("a game in which a player %s", async (_name, clock, code, takenAsGiven) => {
  const out = newPath();
  const teams = classOf({ T11: CORRECT, T12: inserting("play", `if (me === 1) ${code}`) });
  const config = { faultsAllowed: 1, limits: { moveMs: 50, clock } };
  await tournament(teams, { out, config, deals: 1, skipQualification: true });
  expect(await verify(out)).toMatchObject({
    verified: true,
    refereed: 2,
    played: 2 - takenAsGiven,
    takenAsGiven,
  });
});

test("the command's status tells a difference from a wrong path or an unfinished run", async () => {
  const unfinished = changed("journal.jsonl", (text) => text.slice(0, -30));
  rmSync(join(unfinished, "standings.json"));
  const results = [];
  for (const run of [whole, changed("standings.json", () => ""), newPath(), unfinished])
    results.push(await runCommand(["verify", run, "--sample", 1]));
  expect(results).toMatchObject([
    { status: 0, stdout: /is verified/ },
    { status: 1, stdout: /is not verified: 1 difference\.\n {2}standings\.json/ },
    { status: 2, stderr: /no run folder/ },
    { status: 2, stderr: /not finished/ },
  ]);
});

test.each(readdirSync("tests/host/contest/tournament/stored"))("the stored run %s verifies", async (name) => {
  expect(await verify(`tests/host/contest/tournament/stored/${name}`)).toMatchObject({ verified: true });
});
