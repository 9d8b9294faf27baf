// A teacher's game in Chromium: with the default views, with its own, and with ones that fail.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runTournament } from "../../../host/api/tournament.js";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { classOf, newPath } from "../../support/files.js";
import { HIGHEST, INTERFACE, LOWEST, ownGame, rulesWith } from "../../support/own-game.js";
import { replacing } from "../../support/players.js";
import { testJob } from "../../support/pool.js";
import { creation, serveTables } from "../../support/tables.js";

const MARKUP = "<img src=x onerror=alert(1)>";

describe.skipIf(skipsBrowser)("a teacher's game", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function open(url: string) {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    return page;
  }
  const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();

  async function sitDown(changes: object) {
    const page = await open(`${(await serveTables({}, { game: await ownGame(changes) })).url}tables`);
    await page.getByLabel("Your name").fill("Player One");
    await page.getByLabel("Game").and(page.locator("select")).selectOption("High Card");
    await press(page, "Next");
    return page;
  }

  async function report(changes: object) {
    const out = newPath();
    const teams = classOf({ T11: HIGHEST, T12: LOWEST });
    await runTournament(await testJob({}, await ownGame(changes)), [teams], { out, deals: 2, seed: "s" });
    return open(pathToFileURL(join(out, "report.html")).href);
  }

  test("has a table with a button for each choice, its rules as help, and no other hand", async () => {
    const keep = `{ seat, routine: "Keep", among: ["a", "b", ${JSON.stringify(MARKUP)}], count: 2 }`;
    const page = await sitDown({
      "game.ts": rulesWith({ play: `yield* chooseAll(table, [1, 2].map((seat) => (${keep})));` }),
      "HighCardParam.ts": replacing("{\n", "{\n  Keep(): string[];\n", INTERFACE),
      "starter.ts": `${LOWEST}export const Keep = () => ["b", "a"];`,
      "rules.md": "Show the higher card.",
    });
    await press(page, MARKUP);
    expect(await page.getByRole("button", { name: "Choose 2" }).isDisabled()).toBe(true);
    await press(page, /^b$/);
    await press(page, "Confirm");
    await press(page, "Help");
    await page.getByText("Show the higher card.").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^700/ }).first().waitFor();
    expect([
      new Set((await page.content()).match(/\b700\d\b/g)).size,
      await page.locator("img").count(),
      await page.evaluate("document.documentElement.scrollWidth"),
    ]).toEqual([2, 0, 390]);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog", { name: "The game is over" }).waitFor();
  });

  test("that keeps its questions secret says, after a long pause, that it waits for the other person", async () => {
    const { url, visit } = await serveTables({}, { game: await ownGame({}) });
    const [page, other] = [await open(`${url}tables`), await visit()];
    other.send(creation({ name: "Player Two", game: "high-card", isSolo: false, choices: {} }));
    await page.getByLabel("Your name").fill("Player One");
    await page.getByLabel("Join a game").check();
    await page.getByLabel(/Player Two/).check();
    await press(page, "Join Game");
    await other.next("waiting", ({ table }) => table.people.length === 2);
    other.send({ type: "start" });
    await press(page, /^700/);
    await page.getByText("Waiting for Player Two").waitFor();
    expect(await page.getByRole("timer").textContent()).toBe("Waiting for Player Two");
  });

  test("may draw its own table", async () => {
    const page = await sitDown({
      "views/live.css": ".own-card { width: 123px }",
      "views/live.tsx": `import "./live.css";
        export default { Table: ({ question, answer }) =>
          <p>{question?.among.map((card) => <button class="own-card" onClick={() => answer(card)}>Own</button>)}</p> };`,
    });
    expect((await page.locator(".own-card").first().boundingBox()).width).toBe(123);
    await press(page, "Own");
    await page.getByRole("dialog", { name: "The game is over" }).waitFor();
  });

  const drawing = (what: string) => ({
    "views/replay.tsx": `export default ({ transcript }) => [{ caption: "All at once", draw: () => <b>{${what}}</b> }];`,
  });

  test.each([
    ["the default replay", {}, "The game begins."],
    ["its own replay", drawing("transcript.calls.length + ' calls'"), /^[46] calls$/],
    ["the default replay, if its own fails", drawing("transcript.no.such"), /own view has failed/],
  ])("has %s in its report", async (_name, changes, text) => {
    const page = await report(changes);
    await page.getByText(text).first().waitFor();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });
});
