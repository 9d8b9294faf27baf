import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { go, launchBrowser, openPage, press, sees, skipsBrowser } from "../../support/browser.js";
import { HIGHEST, LOWEST, ownGame } from "../../support/own-game.js";
import { serveCourse, STAFF } from "../../support/service.js";

const fill = (page: Page, label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);

test.skipIf(skipsBrowser)(
  "an owner and an assistant work at once, and neither is misled",
  { timeout: 400_000 },
  async () => {
    const [browser, course] = await Promise.all([launchBrowser(), serveCourse({ game: await ownGame() })]);
    onTestFinished(async () => void (await Promise.all([browser.close(), course.close()])));
    await course.enrol("T11", "T12");
    await Promise.all([course.upload("T11", HIGHEST), course.upload("T12", LOWEST)]);
    await course.call("staff", "POST /api/tournaments", { deals: 4 });
    const trouble: string[] = [];

    const owner = await openPage(browser, `${course.url}#token=${STAFF}`, trouble);
    await go(owner, "Course");
    await fill(owner, "Name", "Assistant");
    await press(owner, "Make a link");
    await sees(owner, "New links");
    await owner.reload();
    const assistant = await openPage(browser, await owner.locator(".new-links code").innerText(), trouble, {
      viewport: { width: 390, height: 800 },
    });
    await go(assistant, "Course");
    expect(await assistant.getByRole("button", { name: "Make a link" }).isDisabled()).toBe(true);

    await fill(owner, "Title", "The owner's title");
    await fill(assistant, "Title", " ");
    await press(assistant, "Save the terms");
    await sees(assistant, "“Title” must not be empty.");
    await fill(assistant, "Title", "The assistant's title");
    await press(assistant, "Save the terms");
    await sees(assistant, "Saved.");
    await press(owner, "Save the terms");
    await press(owner, "Drop what I typed, and show theirs");
    await expect.poll(() => owner.getByLabel("Title").inputValue()).toBe("The assistant's title");

    for (const page of [owner, assistant]) {
      await go(page, "Tournaments");
      await go(page, "Tournament 1");
    }
    await fill(owner, "Curve, as score: grade", "0: 11");
    await sees(owner, "This is a preview");
    await fill(owner, "Curve, as score: grade", "0: 22");
    await press(owner, "Save this curve");
    await sees(assistant, "22.00");
    await assistant.getByLabel("Whose grade").selectOption({ label: "T12" });
    await fill(assistant, "Grade", "13");
    await fill(assistant, "Reason", "an appeal");
    await press(assistant, "Override");
    await sees(owner, "Overridden: an appeal");
    const [download] = await Promise.all([owner.waitForEvent("download"), press(owner, "Export")]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/,22\.00,ranked\n.*,13\.00,overridden\n/);

    const grades = assistant.getByRole("group", { name: "Grades", exact: true });
    expect(await grades.evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(0);
    await grades.getByRole("link", { name: "T12" }).click();
    await sees(assistant, "Assistant set the grade of T12 in tournament 1 to 13, because: an appeal.");
    expect(trouble).toEqual([]);
  },
);

test.skipIf(skipsBrowser)("staff read why a tournament failed, and resume it with its button", async () => {
  const [browser, course] = await Promise.all([launchBrowser(), serveCourse()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), course.close()])));
  await course.call("staff", "POST /api/tournaments", { deals: 2 });
  const { error } = await course.ending(1);
  const trouble: string[] = [];

  const owner = await openPage(browser, `${course.url}#token=${STAFF}`, trouble);
  await go(owner, "Tournaments");
  await go(owner, "Tournament 1");
  await sees(owner, error);
  await course.call("staff", "PUT /api/settings", { house: ["house:random", "house:greedy"] });
  await press(owner, "Resume");
  await owner.getByRole("button", { name: "Publish" }).waitFor();
  expect(await course.ending(1)).toMatchObject({ status: "done", result: { games: 4 } });
  expect([await owner.getByText(error).count(), trouble]).toEqual([0, []]);
});
