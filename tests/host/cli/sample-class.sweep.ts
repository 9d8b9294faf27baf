import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../support/files.js";
import { cardroom } from "../../support/processes.js";

test("the sample class loses one team at each stage, and replay shows why", async () => {
  const cwd = folder();
  const submissions = join(import.meta.dirname, "../../../submissions/sevens");
  const { status, stdout } = await cardroom(
    [
      "tournament",
      submissions,
      "--deals",
      16,
      "--seed",
      "sample",
      "--out",
      "run",
      "--config",
      `${submissions}/../course.json`,
    ],
    { cwd },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +7 +T11 +0\.\d{3} +0\.\d{3} to 0\.\d{3} +\d+$/m);
  expect(stdout).toMatch(
    /T17, rejected\n(.*\n)+ {2}T18, not qualified\n(.*\n)+ {2}T19, disqualified\n.*\n.*cardroom replay run T19/,
  );
  expect(await cardroom(["replay", "run", "T19"], { cwd })).toMatchObject({
    status: 0,
    stdout: /Fault of T19(.*\n)+.*STREAK_BONUSES/,
  });
  expect(await cardroom(["replay", "run", 113], { cwd })).toMatchObject({
    status: 2,
    stderr: /from 1 to 112/,
  });
});
