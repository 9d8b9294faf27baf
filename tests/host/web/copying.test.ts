import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { disguised } from "../../support/disguise.js";
import { classOf, newPath } from "../../support/files.js";
import { similar } from "../../support/pool.js";

const OWN = readFileSync("tests/bench/players/M01.ts", "utf8");
const MARKUP = "// </script><img src=x onerror=alert(1)>";

describe.skipIf(skipsBrowser)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  test("the file shows a pair side by side, on a phone and by keyboard, and loads nothing", async () => {
    const out = `${newPath()}.html`;
    await similar(classOf({ T11: `${MARKUP}\n${OWN}`, T30: disguised(OWN) }), { out });
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    const trouble: string[] = [];
    page.on("pageerror", ({ message }) => trouble.push(message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
    await page.goto(pathToFileURL(out).href);

    const first = page.locator("summary").first();
    expect(await first.textContent()).toMatch(/^100% +T11 and T30 \d+ lines$/);
    await first.press("Enter");
    await page.getByText(MARKUP).waitFor();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByText(/^Match 2 of/).waitFor();
    for (const team of ["T11", "T30"]) {
      const pane = page.getByRole("group", { name: `The code of ${team}` });
      const chosen = pane.locator(".chosen").first();
      expect(await chosen.locator("b").textContent()).toBe("2");
      const offset = async () => (await chosen.boundingBox()).y - (await pane.boundingBox()).y;
      await expect.poll(offset, { timeout: 20_000 }).toSatisfy((y) => y >= 0 && y < 280);
    }
    expect([await page.evaluate(() => document.documentElement.scrollWidth), trouble]).toEqual([390, []]);
  });
});
