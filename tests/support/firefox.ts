// A stock Firefox, which Playwright cannot drive, through Puppeteer and WebDriver BiDi.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ElementHandle, launch } from "puppeteer-core";
import which from "which";
import { folder } from "./files.js";
import { until } from "./processes.js";

const NAMES = ["firefox-esr", "firefox"];

export async function launchFirefox() {
  const executablePath =
    process.env.CARDROOM_FIREFOX ?? NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []).at(0);
  if (executablePath === undefined) throw new Error("Install Firefox, or set CARDROOM_FIREFOX to it.");
  const downloads = folder();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 900 },
    // The server is at 127.0.0.1, and Firefox is to reach nothing else.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });

  /** A page with cookies of its own. Errors and breaches of the CSP go into `trouble`. */
  async function open(link: string, trouble: string[]) {
    const downloadBehavior = { policy: "allow", downloadPath: downloads } as const;
    const page = await (await browser.createBrowserContext({ downloadBehavior })).newPage();
    page.setDefaultTimeout(120_000);
    page.on("dialog", (dialog) => void dialog.accept());
    page.on("pageerror", (error) => trouble.push(String(error)));
    await page.evaluateOnNewDocument(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
        reportError(new Error(`${violatedDirective} refused ${blockedURI}`)),
      ),
    );
    await page.goto(link);

    const text = () => page.evaluate(() => document.body.innerText);
    const explained = <Value>(wanted: string, waiting: Promise<Value>) =>
      waiting.catch(async (cause: unknown) => {
        throw new Error(`There is no ${wanted} on this page:\n${await text()}`, { cause });
      });
    const find = (selector: string) =>
      explained(selector, page.waitForSelector(selector, { visible: true })) as Promise<ElementHandle>;
    const field = (label: string) =>
      find(`xpath/.//label[starts-with(normalize-space(), "${label}")]//*[self::input or self::select]`);
    const click = async (selector: string) => (await find(selector)).click();
    return {
      page,
      find,
      field,
      press: (name: string) => click(`xpath/.//button[normalize-space()="${name}"][not(@disabled)]`),
      go: (name: string) => click(`xpath/.//a[normalize-space()="${name}"]`),
      sees: (words: string | RegExp) =>
        explained(
          `"${words}"`,
          until(async () =>
            typeof words === "string" ? (await text()).includes(words) : words.test(await text()),
          ),
        ),
      async fill(label: string, value: string) {
        const input = await field(label);
        await input.evaluate((element) => (element as HTMLInputElement).select());
        await input.type(value);
      },
    };
  }

  /** Firefox makes the file empty, and fills it once all is there. */
  async function downloaded(name: string) {
    const path = join(downloads, name);
    await until(() => existsSync(path) && statSync(path).size > 0);
    return readFileSync(path, "utf8");
  }

  return { open, downloaded, close: () => browser.close() };
}
