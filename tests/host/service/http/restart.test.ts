import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { newPath } from "../../../support/files.js";
import { HIGHEST, LOWEST, packagedGame, showing } from "../../../support/own-game.js";
import { startServer, until } from "../../../support/processes.js";
import { clientOf, serveCourse, STAFF } from "../../../support/service.js";

async function serve(
  data: string,
  teams?: Record<string, string>,
  env: object = { CARDROOM_STAFF_TOKEN: STAFF },
) {
  // Its uploads qualify in a moment. Only the first start names it.
  const game = existsSync(data) ? [] : ["--game", await packagedGame()];
  const server = await startServer(["--data", data, ...game], env);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return { ...server, ...clientOf(server.url, teams) };
}

test("uploads, drafts, checks and a tournament survive kill -9, and a backup made in mid-play ends the same", async () => {
  const [data, copy] = [newPath(), newPath()];
  const first = await serve(data);
  await first.enrol("T11", "T12");
  await first.call("staff", "PUT /api/settings", { trialsPerTableSize: 5 });
  const ids = [
    await first.upload("T11", HIGHEST),
    await first.upload("T12", showing("hand[Math.floor(2 * Math.random())]")),
  ];
  await first.write("T11", "// half a thought");
  await first.stop("SIGKILL");

  const second = await serve(data, first.teams);
  for (const id of ids) expect((await second.verdict(id)).status).toBe("qualified");
  await second.call("staff", "POST /api/tournaments", { deals: 600 });
  await until(async () => {
    const { progress } = await second.get("staff", "/api/tournaments/1");
    return progress?.stage === "playing" && progress.done > 0;
  });
  await second.stop("SIGKILL");

  const third = await serve(data, first.teams);
  // An upload after the start has no part in it.
  await third.upload("T11", LOWEST);
  expect((await runCommand(["backup", copy, "--data", data])).status).toBe(0);
  expect(await runCommand(["serve", "--data", data, "--port", 0])).toMatchObject({
    status: 2,
    stderr: /Another server/,
  });
  const ending = await third.ending(1);
  expect(ending).toMatchObject({
    status: "done",
    result: { games: 1200, standings: [{ team: "T11" }, { team: "T12" }] },
  });
  expect(await third.stop("SIGTERM")).toEqual([0, null]);

  const reopened = await serveCourse({ data: copy, game: undefined });
  onTestFinished(reopened.close);
  const restored = clientOf(reopened.url, first.teams);
  expect((await restored.ending(1)).result).toEqual(ending.result);
  expect((await restored.get("T11", "/api/teams/T11")).uploads).toHaveLength(2);
  expect((await restored.get("T11", "/api/teams/T11/draft")).modules).toMatchObject([
    { text: "// half a thought" },
  ]);
});

test("the staff's link is shown at the first start alone", async () => {
  const data = newPath();
  const first = await serve(data, {}, { CARDROOM_STAFF_TOKEN: "" });
  await first.stop("SIGTERM");
  const second = await serve(data, {}, { CARDROOM_STAFF_TOKEN: "" });
  expect([
    (await second.get(first.links[0].link.split("#token=")[1], "/api/course")).role,
    second.links,
  ]).toEqual(["staff", []]);
});
