// What any game gets from the service.
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../support/built-in.js";
import { serveCourse } from "../../support/service.js";

describe.each(GAMES)("$name", (game) => {
  const seats = Math.min(...game.defaults.tableSizes);
  const house = game.housePlayers.slice(0, seats - 1).map((name) => `house:${name}`);

  test("the service hands out its starter, qualifies it, and grades a tournament", async () => {
    const course = await serveCourse({ game });
    onTestFinished(() => course.close());
    await course.enrol("T11");
    await course.call("staff", "PUT /api/settings", { house, tableSizes: [seats] });
    const starter = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
    const upload = await course.upload("T11", strFromU8(starter["T11/T11.ts"]));
    expect(await course.verdict(upload)).toMatchObject({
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
