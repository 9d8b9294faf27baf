import { describe, expect, test } from "vitest";
import { playOne } from "../../../../host/runner/play-one.js";
import { playerOf } from "../../../../host/players/player.js";
import { folder } from "../../../support/files.js";
import { CORRECT, inserting, lineOf, replacing, validated } from "../../../support/players.js";
import { conditionsOf, useWorker } from "../../../support/workers.js";
import { reusingWorker } from "../../../support/test-worker.js";

const { worker, play } = useWorker(reusingWorker);
const answering = (code: string) => inserting("answer", `if (me) return (${code}) as any;`);

describe("a bad answer", () => {
  test.each([
    ['{ ...play, CardSuit: "?" }', "illegal-play", /suit "\?", which it does not hold/],
    ["{ ...play, ScoreValue: 0.5 }", "illegal-play", /as 0\.5, but it may count only/],
    ["{ ...play, TableScore: NaN }", "wrong-report", /total of NaN/],
    ["{ ...play, Reward: Infinity }", "wrong-report", /reward of Infinity/],
    ["undefined", "no-play", /returned undefined/],
    ["null", "no-play", /returned null/],
    ["Promise.resolve(play)", "no-play", /returned a promise/],
    ["Object.values(play)", "no-play", /returned \["/],
    ["() => play", "no-play", /returned a function/],
    ["Array(1e6).fill(0)", "no-play", /too large/],
    ["{ ...play, Reward: undefined }", "no-play", /Reward is undefined, not a number/],
    ["{ ...play, TableScore: BigInt(total) }", "no-play", /TableScore is a bigint/],
    ['{ ...play, ScoreValue: "" + value }', "no-play", /ScoreValue is "/],
  ])("%s is %s", async (code, kind, message) => {
    const { fault, faulted, outcome } = await play(answering(code));
    expect(fault).toMatchObject({
      kind,
      message,
      routine: "PlayCard",
      expected: /./,
      actual: /./,
      table: /The total was/,
    });
    expect([faulted, outcome.ranks[1]]).toEqual([[2], 3]);
  });
});

describe("an exception", () => {
  test.each([
    ["play", "PlayCard"],
    ["start", "InitGame"],
    ["colour", "InitSuitColor"],
    ["inform", "InformPlay"],
    ["load", undefined],
  ] as const)("at %s names the routine %s, and the line", async (marker, routine) => {
    const source = inserting(marker, 'if (total < 1e6) throw new RangeError("oops");');
    const { fault } = await play(source);
    expect(fault).toMatchObject({
      kind: "exception",
      message: /RangeError: oops/,
      file: "T11.ts",
      line: lineOf(source, "oops"),
      frame: /oops/,
    });
    expect(fault.routine).toBe(routine);
  });

  test("after the player's last card still counts", async () => {
    const { fault, outcome } = await play(
      inserting("inform", 'if (hand.length === 0) throw new Error("late");'),
    );
    expect(fault).toMatchObject({ kind: "exception", routine: "InformPlay" });
    expect(outcome.ranks[1]).toBe(3);
    expect(outcome.points).toEqual((await play(CORRECT)).outcome.points);
  });

  test("in a submodule is traced through the student's files", async () => {
    const main = `import { fail } from "./my lib/T11 é";\n${inserting("play", "fail();")}`;
    const root = folder({
      "T11.ts": main,
      "my lib/T11 é.ts": "interface X {}\n\nexport function fail() {\n  (null as any).x;\n}",
    });
    const { accepted } = await validated(root);
    const player = accepted ? playerOf("T11", accepted.bundle, "") : null;
    const { outcome } = await playOne(worker, conditionsOf(), { seed: "s", players: [player, null] });
    expect(outcome.faults[0].fault.trace).toEqual([
      "fail at my lib/T11 é.ts:4",
      `PlayCard at T11.ts:${lineOf(main, "fail();")}`,
    ]);
  });

  test.each([
    ['throw "text";', /threw text/],
    ["throw { code: 3 };", /threw \{"code":3\}/],
    ["throw { toJSON() { throw 1; } };", /cannot be shown/],
    ['throw new Error("x".repeat(1e6));', /^.{100,600}$/],
    ['Promise.reject(new Error("y".repeat(1e6)));', /^The player threw outside a call.{100,600}$/],
    ["const dive = (): number => dive() + 1; dive();", /call stack/],
    ['throw Object.assign(new Error("forged"), { stack: "\\n at x (player.bundle:0:0)" });', /forged/],
  ])("%s is one", async (code, message) => {
    expect((await play(inserting("play", `if (me) { ${code} }`))).fault).toMatchObject({
      kind: "exception",
      message,
    });
  });

  test("is what a routine gets that turns out to be no function", async () => {
    const source = replacing(
      "export function InitSuitColor(",
      "export const InitSuitColor: any = 3; function x(",
    );
    expect((await play(source)).fault).toMatchObject({
      kind: "exception",
      message: /loading.*InitSuitColor is not a function/,
    });
  });
});
