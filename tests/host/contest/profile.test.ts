import { expect, test } from "vitest";
import { file } from "../../support/files.js";
import { inserting, lineOf } from "../../support/players.js";
import { play } from "../../support/pool.js";

const HELPERS = `function thrice() {
  for (let i = 0; i < 300_000; i++) me += i % 1;
}
function once() {
  [100_000].forEach((n) => { for (let i = 0; i < n; i++) me += i % 1; });
}`;
const SOURCE = inserting("load", HELPERS, inserting("play", "once(); thrice();"));

const played = (options: object) =>
  play([file("T11.ts", SOURCE), "house:random"], {
    seed: "s",
    config: { limits: { clock: "counted" } },
    ...options,
  });

test("a profile gives each function its part of the time, and changes nothing in the game", async () => {
  const [plain, profiled] = await Promise.all([played({}), played({ profile: true })]);
  const [{ profile, usedMs }] = profiled.seats;
  expect([profiled.calls, usedMs]).toEqual([plain.calls, plain.seats[0].usedMs]);
  expect(usedMs).toBeGreaterThan(0);
  expect(profile.slice(0, 2)).toMatchObject([
    { name: "thrice", file: "T11.ts", line: lineOf(SOURCE, "300_000") },
    { name: "once", file: "T11.ts", line: lineOf(SOURCE, "100_000") },
  ]);
  expect(profile[0].usedMs / usedMs).toBeCloseTo(0.75, 1);
  expect(profile[1].usedMs / usedMs).toBeCloseTo(0.25, 1);
});
