// People at the live tables, in Chromium.
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { mahjong } from "../../support/built-in.js";
import { serveOwnPlayer, serveTables } from "../../support/tables.js";
import { button, choose, dialog, holds, ownTiles, playable, playHand, plays } from "./table-page.js";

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

  test("a double click does one thing, a closed tab finds its seat, and the other sees its clock", async () => {
    const { url } = await serveTables();
    const [creator, joiner] = await Promise.all([open(url, "Player One"), open(url, "Player Two")]);
    await creator.getByLabel("New multi player game").check();
    await choose(creator, "Game", "Sevens");
    await choose(creator, "Seats", "2");
    await button(creator, "Next").dblclick();
    await joiner.getByLabel("Join a game").check();
    await joiner.getByLabel(/Player One/).check();
    await button(joiner, "Help").click();
    await dialog(joiner, "Help: Sevens").press("Escape");
    await button(joiner, "Join Game").dblclick();
    await joiner.getByText("Waiting for game to start...").waitFor();
    // The second click of a slow pair, on what has come under the pointer.
    await button(joiner, "Leave").dispatchEvent("click", { detail: 2 });
    await button(creator, "Start Game").dblclick();
    for (const page of [creator, joiner]) await page.getByRole("timer").waitFor();
    for (const page of [creator, joiner]) expect(await page.locator("dialog, main .notice").count()).toBe(0);

    const [mover, other] = (await playable(creator).count()) ? [creator, joiner] : [joiner, creator];
    const name = mover === creator ? "Player One" : "Player Two";
    await mover.close();
    await other.getByText(`${name} (away)`).waitFor();
    expect(await other.getByRole("timer").textContent()).toMatch(new RegExp(`^Waiting for ${name}: \\d+ s$`));
    const [reopened, third] = [await mover.context().newPage(), await mover.context().newPage()];
    await reopened.goto(`${url}tables/`);
    await playable(reopened).click();

    // A seat that is in use is only offered, since another tab may be another person.
    await third.goto(`${url}tables`);
    await button(third, "Return to that seat").click();
    await reopened.getByText("opened in another window").waitFor();
    await button(third, "Leave").click();
    await button(third, "Yes").click();
    await playable(other).click();
    await plays(other).nth(2).waitFor();
    expect(await plays(other).locator("strong").allInnerTexts()).toEqual([
      `Computer for ${name}`,
      expect.any(String),
      name,
    ]);
  });

  test("on a small phone the hand is in view, and a move and Leave arrive, once, over a connection that dies", async () => {
    const { url, visit } = await serveTables({ maxTables: 1 });
    const page = await open(url, "Player One", { viewport: { width: 375, height: 553 } });
    let line: { toServer: boolean; toPage: boolean };
    await page.routeWebSocket(/socket/, (socket) => {
      const [server, own] = [socket.connectToServer(), (line = { toServer: true, toPage: true })];
      socket.onMessage((message) => own.toServer && server.send(message));
      server.onMessage((message) => own.toPage && socket.send(message));
      socket.onClose(() => undefined);
    });
    await page.reload();
    await page.getByLabel("Your name").fill("Player One");
    await choose(page, "Game", "Sevens");
    await button(page, "Next").click();
    await page.evaluate(() =>
      new MutationObserver(() => {
        for (const { textContent } of document.querySelectorAll("dialog, .notice"))
          window.news.add(textContent.trim());
      }).observe(document.body, { childList: true, subtree: (window.news = new Set()) }),
    );

    await playable(page).waitFor();
    for (const part of await page.locator(".total, .own, [role=timer]").all()) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= 553]).toEqual([true, true]);
    }

    // First the move is lost, and then only the reply to it.
    for (const [toServer, cards] of [
      [false, 11],
      [true, 10],
    ] as const) {
      await playable(page).waitFor();
      Object.assign(line, { toServer, toPage: false });
      await playable(page).click();
      await holds(page, cards);
    }
    await playable(page).waitFor();
    await holds(page, 10);
    expect(await page.evaluate("[...news]")).toEqual(["Connecting to server..."]);

    Object.assign(line, { toServer: false, toPage: false });
    await button(page, "Leave").click();
    await button(page, "Yes").click();
    await page.getByLabel("Single player").waitFor();
    await (await visit()).next("lobby", ({ isFull }) => !isFull);
  });

  test("a team sees its player's fault in the points, keeps the results, and loses its player by signing out", async () => {
    const { url, teams } = await serveOwnPlayer();
    const page = await open(url, "Player One");
    const home = await page.context().newPage();
    await home.goto(`${url}#token=${teams.T11}`);
    await choose(page, "Game", "Sevens");
    await choose(page, "Seats", "2");
    await choose(page, "Opponents", "own");
    await button(page, "Next").click();

    await page.locator(".own button:enabled:focus").waitFor();
    await button(page, "Help").press("Enter");
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    // Enter is held from each move to the next. It plays one card for each new press, and leaves the ranks open.
    for (let cards = 8; cards > 0; cards--) {
      await page.locator(".own button:enabled:focus").waitFor();
      if (cards < 8) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      await holds(page, cards);
      await page.keyboard.down("Enter");
      await holds(page, cards - 1);
    }
    const ranks = dialog(page, "The game is over").locator("tbody");
    await ranks.waitFor();
    await page.keyboard.down("Enter");
    const [shown, points] = [await ranks.innerText(), await ranks.locator("td").last().innerText()];
    expect(await page.getByRole("list", { name: "Players" }).textContent()).toContain(
      `(faulted)${points} points`,
    );
    expect(await plays(page).filter({ hasText: "The stand-in for T11" }).count()).toBe(7);
    await page.reload();
    expect(await ranks.innerText()).toBe(shown);
    await button(page, "Back to the start").click();

    await choose(page, "Opponents", "own");
    await home.getByRole("button", { name: "Sign out" }).click();
    await page.getByRole("option", { name: "Our own player" }).waitFor({ state: "detached" });
    expect(await page.getByLabel("Opponents").inputValue()).toBe("house:strong");
  });

  test("help is at hand, a refusal is explained, and leaving asks first", async () => {
    const course = await serveTables({}, { game: mahjong });
    await course.enrol("T11");
    const terms = { title: "Course", deadlines: { optional: null, final: null }, lastUploadCounts: true };
    await course.call("staff", "PUT /api/terms", terms);
    await course.upload("T11", "export {};");
    const page = await open(course.url, "Player One");
    await page.context().addCookies([{ name: "cardroom", value: course.teams.T11, url: course.url }]);
    await choose(page, "Opponents", "own");
    await page.getByLabel("New multi player game").check();
    expect(await page.getByLabel("Score limit").isDisabled()).toBe(false);
    await page.getByLabel("Single player").check();
    expect([
      await page.getByLabel("Opponents").inputValue(),
      await page.getByLabel("Score limit").isDisabled(),
    ]).toEqual(["own", true]);
    await choose(page, "Opponents", "house:strong");
    await page.getByLabel("Score limit").fill("5");
    await button(page, "Next").click();
    expect(await dialog(page, "Sorry").innerText()).toContain(
      "Score limit must be a whole number from 100 to 999999",
    );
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
