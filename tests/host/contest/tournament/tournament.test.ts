import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { play, testJob, tournament } from "../../../support/pool.js";
import { runReplay } from "../../../../host/api/replay.js";
import { runTournament } from "../../../../host/api/tournament.js";
import { briefly, sevens } from "../../../support/built-in.js";
import { classOf, file, folder, newPath } from "../../../support/files.js";
import { CORRECT, inserting, preferring, replacing } from "../../../support/players.js";

const SOUND = { T11: CORRECT, T12: preferring("Math.random()"), T13: preferring("-prize(total + value)") };
const QUICK = { seed: "s", deals: 8, skipQualification: true };

async function run(teams: Record<string, string>, options: object = {}) {
  const [root, out] = [classOf(teams), newPath()];
  return { root, out, ...(await tournament(root, { ...QUICK, out, ...options })) };
}

describe("a sound class", () => {
  let sound: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => void (sound = await run(SOUND, { workers: 1 })));

  test("is ranked by skill, at the tables that it can fill", () => {
    expect(sound.standings.map(({ team, games }) => [team, games])).toEqual([
      ["T11", 20],
      ["T12", 20],
      ["T13", 20],
    ]);
    expect(sound).toMatchObject({ game: "sevens", seed: "s", deals: 8, games: 24, excluded: [] });
  });

  test("gets the same standings from other workers and another order of arguments", async () => {
    const paths = ["T13", "T11", "T12"].map((team) => join(sound.root, team));
    expect((await tournament(paths, { ...QUICK, workers: 3, out: newPath() })).standings).toEqual(
      sound.standings,
    );
  });

  test("has replays that play gives again from their seed", async () => {
    const { transcript } = await runReplay(sound.out, "17");
    const players = transcript.seats.map(({ team }) => join(sound.root, team));
    expect(await play(players, { seed: transcript.seed })).toEqual(transcript);
  });

  test("gets the same standings beside teams that are disqualified", async () => {
    const late = inserting("play", 'if (Math.random() < 0.02) throw new Error("rare");');
    const crashing = inserting(
      "play",
      "const all: number[][] = []; while (me) all.push(Array(1e6).fill(me));",
    );
    const crowded = await run({ ...SOUND, A1: late, Z9: crashing }, { config: { limits: { memoryMb: 32 } } });
    expect(crowded.standings).toEqual(sound.standings);
    expect(crowded.excluded).toMatchObject([
      {
        team: "A1",
        stage: "tournament",
        reason: /in deal \d.*rare/,
        fault: { kind: "exception", file: "A1.ts" },
      },
      { team: "Z9", stage: "tournament", fault: { kind: "limit" } },
    ]);
    const { seats } = (await runReplay(crowded.out, "A1")).transcript;
    expect(seats.find(({ team }) => team === "A1")?.fault).toEqual(crowded.excluded[0].fault);
  });
});

test("faults within the allowance only forfeit their games, and each can be shown", async () => {
  const teams = { ...SOUND, T14: inserting("start", "throw new Error(`seat ${id}`);") };
  const allowing = (faultsAllowed: number) => run(teams, { deals: 1, config: { faultsAllowed } });
  expect((await allowing(2)).standings.at(-1)).toMatchObject({ score: 0 });
  expect((await allowing(2)).standings.map(({ faults }) => faults).sort()).toEqual([0, 0, 0, 2]);

  const { out, excluded } = await allowing(1);
  expect(excluded).toMatchObject([{ team: "T14", reason: /2 faults/ }]);
  const faultIn = async (number: number) =>
    (await runReplay(out, "T14", { fault: number })).transcript.seats.find(({ fault }) => fault)?.fault
      ?.message;
  expect([await faultIn(1), await faultIn(2)].sort()).toEqual([/seat 1/, /seat 2/]);
});

test("every team that is left out before play has a reason, and a failed trial can be replayed", async () => {
  const root = folder({
    "T11.ts": CORRECT,
    "T12.ts": `${CORRECT}export const x = 1;`,
    "T13.ts": replacing("Math.abs(n)", "Math.max(n, 0)"),
    "late.zip": "?",
  });
  const out = join(root, "runs", "final");
  const { standings, excluded } = await runTournament(
    await testJob({ config: { house: ["house:random"] } }, briefly(sevens, "negative-totals", 13)),
    [root],
    { out, deals: 2 },
  );
  expect(standings.map(({ team, house }) => [team, house])).toEqual([
    ["T11", undefined],
    ["house:random", true],
  ]);
  expect(excluded).toMatchObject([
    {
      team: "T12",
      stage: "validation",
      reason: /^T12\.ts:\d+: The export x/,
      diagnostics: [{ code: "extra-export" }],
    },
    {
      team: "T13",
      stage: "qualification",
      reason: /negative-totals/,
      fault: { kind: "wrong-report", file: "T13.ts", frame: /return play/ },
    },
    { team: "late.zip", stage: "validation", reason: /not a zip/ },
  ]);
  expect((await runReplay(out, "T13")).transcript.seats.map(({ fault }) => fault)).toContainEqual(
    excluded[1].fault,
  );
  await expect(runReplay(out, "T12")).rejects.toThrow(/played no game/);
});

test("staff can seat a player of their own, by a path from the settings file", async () => {
  const config = join(
    folder({ "course.json": '{ "house": ["staff/Tutor.ts"] }', "staff/Tutor.ts": CORRECT }),
    "course.json",
  );
  const { standings } = await tournament(file("T11.ts", CORRECT), { ...QUICK, config, out: newPath() });
  expect(standings).toMatchObject([
    { team: "T11", rank: 1, score: 0.5 },
    { team: "house:Tutor", rank: 1, house: true },
  ]);
});

test("without a seed, each run draws its own", async () => {
  const options = { seed: undefined, deals: 1, config: { house: ["house:random"] } };
  const seeds = [(await run({ T11: CORRECT }, options)).seed, (await run({ T11: CORRECT }, options)).seed];
  expect(seeds).toEqual([/^[0-9a-f]{32}$/, /^[0-9a-f]{32}$/]);
  expect(seeds[0]).not.toBe(seeds[1]);
});

test("too few teams are a usage error that gives the reasons, and leaves no folder", async () => {
  const out = newPath();
  const attempt = tournament(classOf({ T11: CORRECT, T12: "" }), { ...QUICK, out });
  await expect(attempt).rejects.toMatchObject({
    code: "usage",
    message: /only T11 can play\.\n {2}T12 is out at validation/,
  });
  expect(existsSync(out)).toBe(false);
});

test("a folder with other files in it is left alone", async () => {
  const out = folder({ "thesis.tex": "" });
  await expect(tournament(classOf(SOUND), { out })).rejects.toThrow(/holds thesis\.tex/);
  expect(readdirSync(out)).toEqual(["thesis.tex"]);
});
