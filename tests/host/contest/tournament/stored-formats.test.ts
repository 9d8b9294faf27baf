// Run folders as releases wrote them. They are never edited or written anew: every later release must read them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { countedRegrades } from "../../../../host/contest/regrade/counted.js";
import { Attempt } from "../../../../host/contest/tournament/attempt.js";
import { resultOf } from "../../../../host/contest/tournament/result.js";
import { FORMAT } from "../../../../host/contest/tournament/run/format.js";
import { RunFolder } from "../../../../host/contest/tournament/run/run-folder.js";
import { verifyRun } from "../../../../host/contest/verification/verify.js";
import { testJob } from "../../../support/pool.js";

const STORED = join(import.meta.dirname, "stored");

test("there is one for the current format", () => {
  expect(readdirSync(STORED)).toContain(`format-${FORMAT}`);
});

test("on the counted clock, the standings are the same bytes on every Node version", async () => {
  const run = await RunFolder.open(join(STORED, "format-1-prices-1"));
  const { standings } = resultOf(run.manifest, await Attempt.resume(run));
  expect(JSON.stringify(standings)).toBe(JSON.stringify(JSON.parse(await run.savedResult()).standings));
});

test("a regrade of format 1 still counts, and verifies", async () => {
  const path = join(STORED, "format-2");
  expect((await countedRegrades(await RunFolder.open(path))).regrades).toMatchObject([
    { team: "T13", score: 102 / 132, games: 132, reason: "Mended" },
  ]);
  expect(await verifyRun(await testJob(), path, 5)).toMatchObject({
    verified: true,
    refereed: 198 + 1 + 132,
  });
});

describe.each(readdirSync(STORED))("%s", (name) => {
  const path = join(STORED, name);
  const recorded = JSON.parse(readFileSync(join(path, "standings.json"), "utf8"));

  test("gives its standings", async () => {
    const run = await RunFolder.open(path);
    expect(resultOf(run.manifest, await Attempt.resume(run))).toMatchObject(recorded);
  });
});
