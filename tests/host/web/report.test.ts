import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tournament } from "../../support/pool.js";
import { runReplay } from "../../../host/api/replay.js";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { folder, newPath } from "../../support/files.js";
import { CORRECT, inserting, lineOf, preferring } from "../../support/players.js";

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
const WRONG = inserting("answer", `if (me) return { ...play, CardSuit: "<img src=x>" };`);

describe.skipIf(skipsBrowser)("report.html", () => {
  const out = newPath();
  let browser: Browser;
  let result: Awaited<ReturnType<typeof tournament>>;

  beforeAll(async () => {
    const root = folder({
      "T11.ts": CORRECT,
      "T12.ts": CORRECT,
      "T13.ts": preferring("-prize(total + value)"),
      "T14.ts": inserting("play", `if (hand.length === 3) throw new Error(${JSON.stringify(MARKUP)});`),
      "T15.ts": WRONG,
      "<img src=x>.zip": "",
    });
    const options = { out, seed: MARKUP, deals: 12, skipQualification: true, config: { tableSizes: [3] } };
    [browser, result] = await Promise.all([launchBrowser(), tournament(root, options)]);
  });
  afterAll(() => browser.close());

  async function open(width = 1100) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const [requests, errors]: string[][] = [[], []];
    page.on("request", (request) => requests.push(request.url()));
    page.on("console", (message) => errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(pathToFileURL(join(out, "report.html")).href);
    return { page, requests, errors, panel: (name: string) => page.getByRole("region", { name }) };
  }

  test("shows the standings and the charts, and loads nothing else", async () => {
    const { panel, requests, errors } = await open();
    const rows = await panel("Standings").locator("tbody tr").allInnerTexts();
    expect(rows.map((row) => row.split(/\s*\t\s*/).slice(0, 3))).toEqual(
      result.standings.map(({ rank, team, score }) => [`${rank}`, team, score.toFixed(3)]),
    );
    expect(await panel("Standings").innerText()).toContain("cannot be told apart: T11 and T12.");
    expect(await panel("Head to head").locator("tbody td").allInnerTexts()).toEqual([
      "–",
      /\d/,
      /\d/,
      /\d/,
      "–",
      /\d/,
      /\d/,
      /\d/,
      "–",
    ]);
    expect(await panel("By table size").locator("tbody td").allInnerTexts()).toEqual(
      result.standings.map(({ score }) => `${Math.round(100 * score)}`),
    );
    expect((await panel("CPU time").getByRole("rowheader").allInnerTexts()).sort()).toEqual([
      "T11",
      "T12",
      "T13",
    ]);
    expect([requests.length, errors]).toEqual([1, []]);
  });

  test("steps through a game by keyboard, to the recorded points", async () => {
    const { page } = await open();
    const viewer = page.getByRole("group", { name: "Replay" });
    const cardsHeld = () => viewer.locator(".hand .card").count();
    const press = (key: string, step: number) =>
      page.keyboard.press(key).then(() => viewer.getByText(`${step} of 51`, { exact: true }).waitFor());
    const { seats, calls } = (await runReplay(out, "1")).transcript;
    const first = calls.find(({ routine }) => routine === "PlayCard")?.result as { TableScore: number };

    await page.getByLabel("Game").focus();
    await page.keyboard.press("Tab");
    expect(await cardsHeld()).toBe(51);
    await press("ArrowRight", 1);
    expect([await cardsHeld(), await viewer.locator(".total strong").innerText()]).toEqual([
      50,
      `${first.TableScore}`,
    ]);
    await press("End", 51);
    expect(await viewer.locator(".seat p").allTextContents()).toEqual(
      seats.map(({ team, points }) => `${team} ${points} points`),
    );
    await press("PageUp", 41);
    await viewer.getByRole("slider").fill("20");
    await viewer.getByRole("button", { name: "Back" }).click();
    await expect.poll(cardsHeld).toBe(32);
  });

  test("opens a disqualification at its fault, and shows users' text as text", async () => {
    const { page, panel } = await open();
    await page.getByLabel("Game").selectOption({ label: "The game that put T14 out" });
    expect(await page.locator(".fault").innerText()).toContain(`threw Error: ${MARKUP}`);
    expect(await panel("Left out").innerText()).toContain("<img src=x>.zip");
    expect(await page.locator("img").count()).toBe(0);
  });

  test("shows a wrong answer's routine and line, what was expected, and what came", async () => {
    const { page, panel } = await open();
    const line = lineOf(WRONG, "<img");
    await page.getByLabel("Game").selectOption({ label: "The game that put T15 out" });
    expect(await panel("Left out").innerText()).toContain(`(in PlayCard, at T15.ts:${line})`);
    expect(await page.locator(".fault p").first().innerText()).toBe(
      `illegal-play in PlayCard, at T15.ts:${line}`,
    );
    expect(await page.locator(".fault dl").innerText()).toMatch(
      /^Expected\none of .*\nGot\n.*"<img src=x>"$/,
    );
    expect(await page.locator(".fault pre").innerText()).toContain(`> ${line} |   if (me) return`);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("fits a phone", async () => {
    const { page } = await open(360);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});
