// What any game gets from the service and the replay viewer. Sevens, the default, has the fuller tests beside this.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { times } from "../../../host/base/lists.js";
import { GAMES } from "../../../host/games/registry.js";
import { tournament } from "../../support/pool.js";
import { kitOf } from "../../../host/players/kit.js";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { folder, newPath } from "../../support/files.js";
import { serveCourse } from "../../support/service.js";

describe.each(GAMES.slice(1))("$name", (game) => {
  const seats = Math.min(...game.defaults.tableSizes);
  const house = game.housePlayers.slice(0, seats - 1).map((name) => `house:${name}`);

  test("the service hands out its starter, qualifies it, and grades a tournament", async () => {
    const course = await serveCourse({ game: game.name });
    onTestFinished(() => course.close());
    await course.enrol("T11");
    await course.call("staff", "PUT /api/settings", { house, tableSizes: [seats] });
    const starter = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
    const upload = await course.upload("T11", strFromU8(starter["T11/T11.ts"]));
    expect((await course.verdict(upload)).status).toBe("qualified");

    await course.call("staff", "POST /api/tournaments", { deals: 2 });
    expect(await course.ending(1)).toMatchObject({
      status: "done",
      result: { game: game.name, games: 2 * seats },
    });
    const grades = await course.call("staff", "GET /api/tournaments/1/grades?format=csv");
    expect(grades.bytes.toString()).toMatch(/T11,Student 1,.*,ranked/);
  });

  test.skipIf(skipsBrowser)("the report steps through a game and a fault, and fits a phone", async () => {
    const { starter } = kitOf(game);
    const sound = times(seats, (index) => [`T${11 + index}.ts`, starter]);
    const root = folder({
      ...Object.fromEntries(sound),
      "T99.ts": `${starter}\nthrow new Error("<img src=x>");`,
    });
    const out = newPath();
    await tournament(root, { game: game.name, out, seed: "view", deals: 1, skipQualification: true });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(pathToFileURL(join(out, "report.html")).href);

    const viewer = page.getByRole("group", { name: "Replay" });
    const walk = () =>
      viewer.evaluate(async (element) => {
        const slider = element.querySelector("input") as HTMLInputElement;
        const [tables, widths] = [new Set(), new Set()];
        // A long game is sampled, by an odd stride so that no seat's turns are passed over.
        const stride = Math.ceil(Number(slider.max) / 200) | 1;
        for (let step = Number(slider.max) % stride; step <= Number(slider.max); step += stride) {
          slider.value = `${step}`;
          slider.dispatchEvent(new Event("input"));
          await new Promise((drawn) => setTimeout(drawn));
          tables.add(element.children[2].innerHTML);
          widths.add(document.documentElement.scrollWidth);
        }
        return {
          tables: tables.size,
          widths: [...widths],
          last: element.querySelector(".caption")?.textContent,
        };
      });
    const expected = {
      tables: expect.toSatisfy((count) => count > 10),
      widths: [360],
      last: /The game is over/,
    };
    expect(await walk()).toEqual(expected);

    await page.getByLabel("Game").selectOption({ label: "The game that put T99 out" });
    expect(await page.locator(".fault").innerText()).toContain("threw Error: <img src=x>");
    expect(await walk()).toEqual({ ...expected, last: /The game is over.*T99\.$/ });
    expect([errors, await page.locator("img").count()]).toEqual([[], 0]);
  });
});
