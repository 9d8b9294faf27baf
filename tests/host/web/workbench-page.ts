// A team at its workbench, in Chromium.
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { go, launchBrowser, openPage, press, sees } from "../../support/browser.js";
import { lineOf } from "../../support/players.js";
import { serveCourse } from "../../support/service.js";

const MARKUP = "<img src=x onerror=alert(1)>";
export const FAULT = `if (Date) throw new Error("${MARKUP}");`;

export const editorOf = (page: Page) => page.locator(".cm-content").first();

export async function write(page: Page, text: string) {
  await editorOf(page).press("ControlOrMeta+a");
  await editorOf(page).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

export function useWorkbench() {
  let browser: Browser;
  const trouble: string[] = [];

  beforeAll(async () => void (browser = await launchBrowser()));
  afterEach(() => expect(trouble.splice(0)).toEqual([]));
  afterAll(() => browser.close());

  async function begin(options: object) {
    const course = await serveCourse(options);
    onTestFinished(course.close);
    await course.enrol("T11");
    async function open(pageOptions = {}) {
      const page = await openPage(browser, `${course.url}#token=${course.teams.T11}`, trouble, pageOptions);
      onTestFinished(() => page.context().close());
      await go(page, "Open the workbench");
      await sees(page, "It compiles.");
      return page;
    }
    return { course, open };
  }

  /** `faulty` has `FAULT` in it, `good` logs "thinking", and `verdict` is how that compares with the starter. */
  async function walkFromStarter({ game, routine, faulty, good, verdict }) {
    const { course, open } = await begin({ game });
    const page = await open();
    await sees(page, "This draft is the same as the starter, and is not entered.");

    await write(page, "\n");
    await page.keyboard.type(`export function ${routine.slice(0, -1)}`);
    await page.getByRole("listbox").getByRole("option", { name: routine }).waitFor();
    await write(page, `${good}\nconst wrong: number = "text";`);
    await sees(page, "It has 1 error.");
    expect(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText()).toContain("const wrong");

    await write(page, faulty);
    await page.keyboard.press("ControlOrMeta+Enter");
    await sees(page, `The player threw Error: ${MARKUP}`);
    await expect.poll(() => page.locator(".cm-activeLine").innerText()).toContain(FAULT);
    await sees(page, `T11.ts:${lineOf(faulty, FAULT)}`);

    await write(page, good);
    await press(page, "Run");
    await page.getByRole("group", { name: "Your moves" }).getByText("thinking").first().waitFor();
    await press(page, "Compare");
    await sees(page, verdict);

    expect((await course.get("T11", "/api/teams/T11")).uploads).toEqual([]);
    await press(page, "Hand in");
    await sees(page, "This draft is the same as upload 1, which is entered.");
    await go(page, "See its verdict");
    await sees(page, "It will play, since it is the newest qualified final upload.");
    await press(page, "Show the changes");
    await page.getByRole("region", { name: "T11.ts" }).locator(".cm-changedLine").first().waitFor();
  }

  return { begin, walkFromStarter };
}
