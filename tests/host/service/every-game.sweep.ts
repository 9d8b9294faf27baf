// What any game gets from the service.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../support/built-in.js";
import { folder } from "../../support/files.js";
import { cardroom } from "../../support/processes.js";
import { serveCourse } from "../../support/service.js";

const run = promisify(execFile);

describe.each(GAMES)("$name", (game) => {
  const seats = Math.min(...game.defaults.tableSizes);
  const house = game.housePlayers.slice(0, seats - 1).map((name) => `house:${name}`);

  test("the downloaded starter passes its own test, qualifies as it then is, and is graded", async () => {
    const course = await serveCourse({ game });
    onTestFinished(() => course.close());
    await course.enrol("T11");
    await course.call("staff", "PUT /api/settings", { house, tableSizes: [seats] });
    const starter = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
    const home = folder(starter);
    await run("npm", ["install", "--prefer-offline", "--no-audit"], { cwd: join(home, "T11") });
    const { stdout } = await run("npm", ["test"], { cwd: join(home, "T11") });
    expect(stdout).toMatch(/pass [1-9]/);
    const sent = await cardroom(["submit", join(home, "T11"), "--server", course.url], {
      env: { CARDROOM_TOKEN: course.teams.T11 },
    });
    expect(sent).toMatchObject({ status: 0 });

    expect(await course.verdict(1)).toMatchObject({
      status: "qualified",
      diagnostics: [],
      warnings: [],
    });

    await course.call("staff", "POST /api/tournaments", { deals: 2 });
    expect(await course.ending(1)).toMatchObject({
      status: "done",
      result: { game: game.name, games: 2 * seats },
    });
    const grades = await course.call("staff", "GET /api/tournaments/1/grades?format=csv");
    expect(grades.bytes.toString()).toMatch(/T11,Student 1,.*,ranked/);
  });
});
