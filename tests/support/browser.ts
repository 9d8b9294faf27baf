import { type Browser, chromium, type Page } from "playwright-core";
import which from "which";

/** The first is Chromium without its own windows and tabs, which take CPU time even when nobody sees them. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.CARDROOM_CHROMIUM ?? NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []).at(0);

/** Under CI nothing is skipped, so a missing browser fails there. */
export const skipsBrowser = executablePath === undefined && !process.env.CI;

if (skipsBrowser)
  console.warn("The browser tests are skipped: install Chromium, or set CARDROOM_CHROMIUM to it.");

export function launchBrowser() {
  if (executablePath === undefined) throw new Error("Chromium is not on the PATH.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** A page of the service, in a browser of its own. Errors, breaches of the CSP and foreign requests go into `trouble`. */
export async function openPage(browser: Browser, link: string, trouble: string[], options: object = {}) {
  const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
  const { origin } = new URL(link);
  page.setDefaultTimeout(120_000);
  page.on("dialog", (dialog) => void dialog.accept());
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => /Security Policy/.test(message.text()) && trouble.push(message.text()));
  page.on("request", (request) => request.url().includes(origin) || trouble.push(request.url()));
  await page.goto(link);
  return page;
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const go = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
