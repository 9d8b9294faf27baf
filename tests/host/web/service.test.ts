import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { go, launchBrowser, openPage, press, sees, skipsBrowser } from "../../support/browser.js";
import { file } from "../../support/files.js";
import { CORRECT, inserting, preferring, replacing } from "../../support/players.js";
import { serveCourse, STAFF } from "../../support/service.js";

const MARKUP = "<img src=x onerror=alert(1)>";

describe.skipIf(skipsBrowser)("the pages", () => {
  let browser: Browser;
  let course: Awaited<ReturnType<typeof serveCourse>>;
  const trouble: string[] = [];

  beforeAll(async () => void ([browser, course] = await Promise.all([launchBrowser(), serveCourse()])));
  afterAll(() => Promise.all([browser.close(), course.close()]));

  const open = (link: string, options: object) => openPage(browser, link, trouble, options);

  async function downloaded(page: Page, button: string) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    return readFileSync(await download.path(), "utf8");
  }

  async function handIn(page: Page, name: string, source: string) {
    await page.getByLabel("Files").setInputFiles(file(name, source));
    await press(page, "Upload");
  }

  test("take the staff and a team through a term", { timeout: 400_000 }, async () => {
    const staff = await open(`${course.url}#token=${STAFF}`, { timezoneId: "UTC" });
    await staff
      .getByLabel("Roster file")
      .setInputFiles(file("class.csv", `name;id;team\n${MARKUP};01;T11\nStudent B;02;T12`));
    await press(staff, "Import");
    const link = /^T11,(.*)$/m.exec(await downloaded(staff, "Download the links"))?.[1] ?? "";
    await sees(staff, MARKUP);
    expect(staff.url()).not.toContain(STAFF);

    await go(staff, "Course");
    await staff.getByLabel("Deadline for final uploads").fill("2099-03-02T12:00");
    await press(staff, "Save the terms");
    await staff.getByLabel("Notice for all teams").fill(`Mind the ${MARKUP}`);
    await press(staff, "Post");

    const team = await open(link, { timezoneId: "Asia/Tokyo", viewport: { width: 375, height: 700 } });
    await sees(team, `Mind the ${MARKUP}`);
    await sees(team, /2 Mar.*21:00/);
    expect(await downloaded(team, "Download the starter")).toContain("T11/course.json");
    await handIn(team, "T11.ts", replacing("InformPlay", "informPlay"));
    await sees(team, "Did you mean InformPlay?");
    await handIn(
      team,
      "T11.ts",
      inserting("start", `console.log("${MARKUP}"); if (players > 19) throw new Error("full");`),
    );
    await sees(team, "The player threw Error: full");
    expect(await team.locator(".console").innerText()).toBe(MARKUP);
    expect(await team.evaluate("document.documentElement.scrollWidth")).toBe(375);
    await handIn(team, "T11.ts", CORRECT);
    await sees(team, "Upload 3 is entered.");

    await go(staff, "Teams");
    await sees(staff, "1 of 2 teams have a qualified upload");
    await go(staff, "T12");
    await handIn(staff, "T12.ts", preferring("-prize(total + value)"));
    await sees(staff, "Upload 4 is entered.");
    await press(staff, "Pin");
    await sees(staff, "pinned by the staff");
    await go(staff, "Tournaments");
    await staff.getByLabel("Precision").fill("1");
    await sees(staff, /Expect 4,864 deals, up to .*, and grades within ±0\.99 points/);
    await staff.getByLabel("Deals").fill("4");
    await press(staff, "Start");
    await staff.getByLabel("Curve, as").fill("0: 10, 1: 20");
    await sees(staff, "This is a preview");
    await press(staff, "Save this curve");
    await staff.getByText("This is a preview").waitFor({ state: "detached" });
    await staff.getByLabel("Whose grade").selectOption({ label: "T12" });
    await staff.getByLabel("Grade", { exact: true }).fill("12.5");
    await staff.getByLabel("Reason").fill("an appeal");
    await press(staff, "Override");
    await sees(staff, "Overridden: an appeal");
    expect(await downloaded(staff, "Export")).toMatch(/,20\.00,ranked\n.*,12\.50,overridden\n/);
    await press(staff, "Mark as the one that counts");
    await press(staff, "Publish");

    await staff.getByLabel("Team to regrade").selectOption("T11");
    await staff.getByLabel("Its upload").selectOption("3");
    await press(staff, "Regrade");
    await staff.getByLabel("Why, which the team will read").fill(MARKUP);
    await press(staff, "Apply");
    await sees(staff, `T11 was regraded (${MARKUP})`);
    await sees(team, `The staff's reason: ${MARKUP}`);

    await go(team, "Results (counts)");
    await sees(team, /2 players, 4 deals, 8 games\. Seed: [0-9a-f]{32}/);
    await press(team, "Show its games");
    await team.getByRole("region", { name: "Your games" }).getByText("The cards are dealt.").waitFor();
    await go(staff, "Audit log");
    await sees(staff, "admin published tournament 1.");
    expect([await staff.locator("img").count(), await team.locator("img").count(), trouble]).toEqual([
      0,
      0,
      [],
    ]);

    await press(team, "Sign out T11");
    await sees(team, "Open the link that the staff gave you");
  });

  test("say so when a link is not valid", async () => {
    const page = await open(`${course.url}#token=stale`, {});
    expect(await page.getByRole("alert").innerText()).toMatch(/not valid/);
  });
});
