import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { confinementWarnings } from "../../../../host/runner/confinement.js";
import { testJob, tournament } from "../../../support/pool.js";
import { secondsIn } from "../../../../host/base/duration.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { classOf, contentsOf, newPath } from "../../../support/files.js";
import { CORRECT, preferring } from "../../../support/players.js";

const root = classOf({ T11: CORRECT, T12: preferring("Math.random()"), T13: preferring("value") });
const OPTIONS = { seed: "s", skipQualification: true };

const run = (options: object, out = newPath()) => tournament(root, { ...OPTIONS, out, ...options });
const widestOf = ({ standings }: Awaited<ReturnType<typeof run>>) =>
  Math.max(...standings.map(({ low, high }) => (high - low) / 2));

describe("with a precision", () => {
  const out = newPath();
  let precise: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => void (precise = await run({ precision: 0.03, workers: 2 }, out)));

  test("a run stops at the first block that reaches it, as a run of so many deals", async () => {
    expect([precise.stoppedBy, precise.deals % 64, widestOf(precise) <= 0.03]).toEqual([
      "precision",
      0,
      true,
    ]);
    expect(widestOf(await run({ deals: precise.deals - 64 }))).toBeGreaterThan(0.03);
    expect(await run({ deals: precise.deals })).toEqual({ ...precise, stoppedBy: "deals" });
  });

  test("a crash just before the stop is recorded changes nothing", async () => {
    const copy = newPath();
    cpSync(out, copy, { recursive: true });
    const manifest = JSON.parse(readFileSync(join(copy, "manifest.json"), "utf8"));
    const unstopped = { ...manifest, deals: manifest.goal.maxDeals, stoppedBy: undefined };
    writeFileSync(join(copy, "manifest.json"), JSON.stringify(unstopped));
    expect(await run({ workers: 1 }, copy)).toEqual(precise);
    expect(contentsOf(copy)["journal.jsonl"]).toBe(contentsOf(out)["journal.jsonl"]);
  });

  test("another precision is refused", async () => {
    await expect(run({ precision: 0.02 }, out)).rejects.toThrow(/started with --precision 0\.03/);
  });

  test("the deals are the most that are played, and a miss is reported", async () => {
    const notices: string[] = [];
    const result = await run({ precision: 0.001, deals: 10, onNotice: (text: string) => notices.push(text) });
    const ofTheRun = notices.filter(
      (text) => !confinementWarnings().some((ofMachine) => text.endsWith(ofMachine)),
    );
    expect([result.deals, result.stoppedBy, ofTheRun]).toEqual([10, "deals", [/±0\.001 was not reached/]]);
  });
});

describe("with a time", () => {
  test("a run keeps whole blocks, records where it stopped, and stays finished", async () => {
    const out = newPath();
    const timed = await run({ time: "1.5s" }, out);
    expect(JSON.parse(contentsOf(out)["manifest.json"])).toMatchObject({
      deals: timed.deals,
      stoppedBy: "time",
    });
    expect([1, 2, 4, 8, 16, 32, 0]).toContain(timed.deals % 64);
    expect(await run({ deals: timed.deals })).toEqual({ ...timed, stoppedBy: "deals" });
    expect(await run({ time: "1.5s" }, out)).toEqual(timed);
    expect(await verifyRun(await testJob(), out, 5)).toMatchObject({ verified: true, refereed: timed.games });
  });

  test("there is always one deal", async () => {
    expect(await run({ time: "0.001s" })).toMatchObject({ deals: 1, games: 3, stoppedBy: "time" });
  });
});

test.each([{ precision: 0 }, { precision: 5 }, { precision: NaN }, { time: "0s" }, { time: "99d" }])(
  "%o is refused",
  (options) => expect(run(options)).rejects.toMatchObject({ code: "usage", message: /must be above 0/ }),
);

test("a time is read with its units", () => {
  expect(["2h", "90m", "1h30m", "1.5H", "45s", "10 min", "1 day"].map(secondsIn)).toEqual([
    7200, 5400, 5400, 5400, 45, 600, 86_400,
  ]);
  for (const text of ["", "120", "2 weeks", "-1h", "5ms"])
    expect(() => secondsIn(text)).toThrow(/with its unit/);
});
