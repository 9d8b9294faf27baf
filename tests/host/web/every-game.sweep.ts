// The built-in games in the pages that the tests beside this try with one game.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { times } from "../../../host/base/lists.js";
import { briefly, GAMES } from "../../support/built-in.js";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { folder, newPath } from "../../support/files.js";
import { inserting } from "../../support/players.js";
import { tournament } from "../../support/pool.js";
import { FAULT, useWorkbench } from "./workbench-page.js";

describe.each(GAMES.slice(1))("$name", (game) => {
  const seats = Math.min(...game.defaults.tableSizes);

  test.skipIf(skipsBrowser)("the report steps through a game and a fault, and fits a phone", async () => {
    const { starter } = game.package;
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

describe.skipIf(skipsBrowser)("the workbench", () => {
  const { walkFromStarter } = useWorkbench();

  test("takes a new student of Sevens from the starter to an entered player", () =>
    walkFromStarter({
      game: briefly(),
      routine: "DealToTable",
      faulty: inserting("play", FAULT),
      good: inserting("play", `console.log("thinking");`),
      verdict: /The draft|differ/,
    }));
});
