// People at the live tables, in Chromium.
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { serveTables } from "../../support/tables.js";

const MARKUP = "<img src=x onerror=alert(1)>";

describe.skipIf(skipsBrowser)("the live tables", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function open(url: string, name: string, options: object = {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const trouble: string[] = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && trouble.push(message.text()));
    onTestFinished(() => context.close().then(() => expect(trouble).toEqual([])));
    await page.goto(url);
    await page.getByRole("link", { name: "Go to the live tables" }).click();
    await page.getByLabel("Your name").fill(name);
    return page;
  }
  const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
  const dialog = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
  const ownTiles = (page: Page) => page.getByRole("group", { name: "Your tiles" }).getByRole("button");

  /** Passes every claim and discards its first tile, until the payout window opens. */
  async function playHand(page: Page, act: { discard(): Promise<void>; pass(): Promise<void> }) {
    for (;;) {
      const next = page.locator("dialog[open], .mj-prompt:not(:empty)").last();
      const text = await next.innerText();
      if (text.includes("Continue")) return text;
      await (text.startsWith("Your turn") ? act.discard() : act.pass());
    }
  }

  test("two people create, join and finish a hand of Mahjong: one by keyboard, and one on a phone", async () => {
    const { url } = await serveTables();
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    const [creator, joiner] = await Promise.all([open(url, MARKUP), open(url, "Player Two", phone)]);

    await joiner.getByLabel("Join a game").tap();
    expect([
      await button(joiner, "Join Game").isDisabled(),
      await joiner.getByLabel("Score limit").isDisabled(),
    ]).toEqual([true, true]);
    await creator.getByLabel("New multi player game").check();
    await creator.getByLabel("Score limit").fill("640");
    await creator.getByLabel("Most hands").fill("1");
    await creator.keyboard.press("Enter");
    expect(await button(creator, "Start Game").isDisabled()).toBe(true);

    await joiner.getByLabel(/onerror.*Score limit: 640.*Places left: 3/).tap();
    await button(joiner, "Join Game").tap();
    await joiner.getByText("Waiting for game to start...").waitFor();
    await button(creator, "Start Game").click();

    const tilesHeld = async () => (
      await ownTiles(joiner).first().waitFor(),
      ownTiles(joiner).evaluateAll((tiles) => tiles.map((tile) => tile.outerHTML))
    );
    await Promise.race(
      [creator, joiner].map((page) =>
        page
          .locator(".mj-prompt:not(:empty)")
          .waitFor()
          .catch(() => undefined),
      ),
    );
    const before = await tilesHeld();
    await joiner.reload();
    expect([await tilesHeld(), before.length >= 13]).toEqual([before, true]);
    expect(await joiner.evaluate("document.documentElement.scrollWidth")).toBe(360);

    const payouts = await Promise.all([
      playHand(creator, {
        discard: () => creator.keyboard.press("ArrowRight").then(() => creator.keyboard.press("d")),
        pass: () => creator.keyboard.press("s"),
      }),
      playHand(joiner, {
        discard: () =>
          ownTiles(joiner)
            .first()
            .tap()
            .then(() => button(joiner, "Discard").tap()),
        pass: () => button(joiner, "Pass").tap(),
      }),
    ]);
    const words = (text: string) => text.split(/\s+/).join(" ");
    expect([words(payouts[0]), payouts[0]]).toEqual([
      words(payouts[1]),
      /Mahjong for Computer \d[^]*Going Mahjong/,
    ]);
    await Promise.all([creator.keyboard.press("Enter"), button(joiner, "Continue").tap()]);

    for (const page of [creator, joiner]) {
      const rows = dialog(page, "The game is over").locator("tbody tr");
      await rows.first().waitFor();
      const points = (await rows.locator("td:last-child").allInnerTexts()).map(Number);
      expect([points.length, points[0] > 0, points.reduce((sum, each) => sum + each)]).toEqual([4, true, 0]);
      expect([
        (await rows.allInnerTexts()).join().includes(MARKUP),
        await page.locator("img").count(),
      ]).toEqual([true, 0]);
      await button(page, "Back to the start").click();
      await page.getByLabel("Single player").waitFor();
    }
  });

  test("one person plays Sevens at once, by keyboard, across a dropped connection", async () => {
    const { url } = await serveTables();
    const page = await open(url, "Player One");
    await page.addInitScript(
      "WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this; } }",
    );
    await page.reload();
    await page.getByLabel("Your name").fill("Player One");
    await page.getByLabel("Game", { exact: false }).and(page.locator("select")).selectOption("Sevens");
    await page.getByLabel("Seats").selectOption("6");
    await button(page, "Next").click();

    for (let cards = 8; cards > 0; cards--) {
      await page.getByText(new RegExp(`\\(you\\).* ${cards} cards?$`)).waitFor();
      await page.locator(".own button:enabled:focus").waitFor();
      if (cards === 5) {
        await page.evaluate("socket.close()");
        await page.waitForFunction(() => window.socket.readyState === WebSocket.OPEN);
        await page.locator(".own button:enabled:focus").waitFor();
      }
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Enter");
    }
    await dialog(page, "The game is over").waitFor();
    expect(await page.getByRole("list", { name: "Plays" }).locator("li").count()).toBe(48);
  });

  test("help is at hand, a refusal is explained, and leaving asks first", async () => {
    const { url } = await serveTables();
    const page = await open(url, "Player One");
    await page.getByLabel("Score limit").fill("5");
    await button(page, "Next").click();
    expect(await dialog(page, "Sorry").innerText()).toContain("from 100 to 999999");
    await page.keyboard.press("Escape");
    await page.getByLabel("Score limit").fill("500");
    await button(page, "Next").click();

    await ownTiles(page).first().waitFor();
    await button(page, "Help").click();
    expect(await dialog(page, "Help: Mahjong").innerText()).toMatch(/pung[^]*At any table/);
    await page.keyboard.press("Escape");
    await page.getByRole("tab", { name: "Options" }).click();
    await page.getByLabel("Sound").check();
    await button(page, "Leave Game").click();
    await button(page, "Cancel").click();
    expect(await ownTiles(page).count()).toBeGreaterThanOrEqual(13);
    await button(page, "Leave Game").click();
    await button(page, "Yes").click();
    await page.getByLabel("Single player").waitFor();
  });
});
