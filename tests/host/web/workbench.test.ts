import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { go, launchBrowser, openPage, press, sees, skipsBrowser } from "../../support/browser.js";
import { briefly } from "../../support/built-in.js";
import { HIGHEST, ownGame, showing } from "../../support/own-game.js";
import { inserting, lineOf } from "../../support/players.js";
import { serveCourse } from "../../support/service.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const FAULT = `if (Date) throw new Error("${MARKUP}");`;

const COURSES = [
  {
    name: "Sevens",
    gameOf: briefly,
    routine: "DealToTable",
    faulty: inserting("play", FAULT),
    good: inserting("play", `console.log("thinking");`),
    verdict: /The draft|differ/,
  },
  {
    name: "a course's own game",
    gameOf: ownGame,
    routine: "Start",
    faulty: showing(`(() => { ${FAULT} return hand[0]; })()`),
    good: showing(`console.log("thinking"), Math.max(...hand)`),
    verdict: /The draft is better/,
  },
];

describe.skipIf(skipsBrowser)("the workbench", () => {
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

  const editorOf = (page: Page) => page.locator(".cm-content").first();

  async function write(page: Page, text: string) {
    await editorOf(page).press("ControlOrMeta+a");
    await editorOf(page).evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  test.each(COURSES)(
    "takes a new student from the starter to an entered player, in $name",
    async ({ gameOf, routine, faulty, good, verdict }) => {
      const { course, open } = await begin({ game: await gameOf() });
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
    },
  );

  test("loses nothing to a cut network, a reload or a teammate, and fits a phone", async () => {
    const { course, open } = await begin({ game: await ownGame() });
    const [one, other] = [await open({ viewport: { width: 390, height: 800 } }), await open()];
    await one.route("**/draft/edits", (route) => route.abort());
    await write(one, `${HIGHEST}// mine`);
    await sees(one, "Not saved.");
    await write(other, `${HIGHEST}// theirs`);
    await sees(one, /Two of you changed T11.ts/);
    await one.reload();
    await one.unrouteAll();

    await other.getByRole("region", { name: "Conflict" }).getByText("// mine").waitFor();
    await sees(one, /Two of you changed T11.ts/);
    expect(await one.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await press(one, "Keep the text in the editor");
    await editorOf(other).getByText("// mine").waitFor();
    expect((await course.get("T11", "/api/teams/T11/draft")).earlier).toHaveLength(1);

    await other.getByText("Add, rename or delete a module").click();
    await other.getByLabel("New module").fill("T11Search");
    await press(other, "Add");
    await one.getByRole("button", { name: "T11Search.ts", exact: true }).waitFor();
  });
});
