import { expect, test } from "vitest";
import { play, qualify } from "../../../support/pool.js";
import { cpuWarnings } from "../../../../host/contest/qualification/verdict.js";
import { classOf, file, folder } from "../../../support/files.js";
import { CORRECT, inserting, replacing } from "../../../support/players.js";

async function verdictOn(source: string, options: Parameters<typeof qualify>[1]) {
  const path = file("T11.ts", source);
  return { path, ...(await qualify(path, options)).teams[0] };
}

test("a failure is shrunk to the smallest game, and its command plays that game again", async () => {
  const { path, scenarios } = await verdictOn(replacing("if (id !== me) total", "total"), {
    scenario: "told-of-own-play",
  });
  const [{ name, trial, command, fault }] = scenarios;
  expect(command).toBe(`cardroom play ${path} --scenario told-of-own-play --trial ${trial}`);

  const game = await play([path], { scenario: name, trial });
  if (!("seats" in game)) throw new Error("rejected");
  expect(game.seats.find(({ team }) => team === "T11")?.fault).toEqual(fault);
  // The mistake shows at a player's second turn.
  expect([game.seats.length, game.calls.filter(({ routine }) => routine === "DealToPlayer").length]).toEqual([
    2, 4,
  ]);
});

test("the tournament scenario and the soak use the course's settings", async () => {
  const source = inserting("start", "if (players === 11 && id === 5 && GameSpecialNum === 3) throw 0;");
  const config = { tableSizes: [11], rules: { GameSpecialNum: 3 } };
  const { scenarios } = await verdictOn(source, { config, scenario: "tournament", soak: 150 });
  expect(scenarios.map(({ name }) => name)).toEqual(["tournament", "soak"]);
  expect(scenarios[1]).toMatchObject({ passed: false, fault: { routine: "InitGame" } });
});

test("a limit fault ends the suite, and says what was skipped", async () => {
  const verdict = await verdictOn(inserting("play", "while (me) {}"), {
    config: { limits: { moveMs: 100 } },
  });
  expect(verdict).toMatchObject({
    qualified: false,
    scenarios: [{ name: "tournament", games: 1, fault: { kind: "limit" } }],
  });
  expect(verdict.skipped).toContain("mixtures");
});

test("CPU use is reported against the limits", async () => {
  const { cpu } = await verdictOn(CORRECT, { scenario: "tournament", config: { limits: { gameMs: 9000 } } });
  expect(cpu).toMatchObject({ moveMs: 3000, gameMs: 9000 });
  expect(Math.min(cpu?.slowestMoveMs ?? 0, cpu?.heaviestGameMs ?? 0)).toBeGreaterThan(0);
});

test("use above half a limit gets a warning", () => {
  const limits = { moveMs: 100, gameMs: 1000, memoryMb: 8 };
  expect(cpuWarnings({ slowestMoveMs: 50, heaviestGameMs: 500 }, limits)).toEqual([]);
  expect(cpuWarnings({ slowestMoveMs: 51, heaviestGameMs: 501 }, limits)).toEqual([
    /move took 51 ms/,
    /game took 501 ms/,
  ]);
  expect(cpuWarnings({ slowestMoveMs: 1, heaviestGameMs: 1e9 }, { ...limits, gameMs: null })).toEqual([]);
});

test("in a class, every submission gets a verdict", async () => {
  const root = folder({ "T11.ts": CORRECT, "T12.ts": "", "T13/notes.txt": "" });
  const { teams } = await qualify(root, { scenario: "zero-total" });
  expect(teams.map(({ team, qualified, diagnostics }) => [team, qualified, diagnostics[0]?.code])).toEqual([
    ["T11", true, undefined],
    ["T12", false, "missing-export"],
    [null, false, "no-main-module"],
  ]);
});

test("two submissions for one team are a usage error that names both", async () => {
  const [first, second] = [classOf({ T11: CORRECT, T12: CORRECT }), file("t11.ts", CORRECT)];
  await expect(qualify([first, second])).rejects.toMatchObject({
    code: "usage",
    message: new RegExp(`${first}/T11 and ${second}`),
  });
});
