import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { go, launchBrowser, openPage, press, sees, skipsBrowser } from "../../../support/browser.js";
import { disguised, scattered } from "../../../support/disguise.js";
import { file, zip } from "../../../support/files.js";
import { ownGame } from "../../../support/own-game.js";
import { serveCourse, STAFF } from "../../../support/service.js";

// Neither is a player of this game, so they are rejected, and compared all the same.
const FIRST = readFileSync("tests/bench/players/M01.ts", "utf8");
const SECOND = readFileSync("submissions/sevens/T15/T15.ts", "utf8");

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame() });
  const roster = "name,team,league\nAda,T11,L01\nBo,T12,\nCy,Red Foxes,\nDi,T14,";
  await course.call("staff", "POST /api/roster", roster, { "content-type": "text/csv" });
  await course.send("staff", "T11", { "T11.ts": FIRST });
  await course.send("staff", "L01", { "L01.ts": FIRST });
  await course.send("staff", "T12", { "T12.ts": SECOND });
  await course.send("staff", "RedFoxes", { "work.zip": zip(scattered(disguised(SECOND), "RedFoxes")) });
});
afterAll(() => course.close());

/** Those that share everything, by their titles. */
async function fullPairs() {
  const { works, ...report } = await course.get("staff", "/api/copying");
  const named = ({ shown }) =>
    shown
      .filter(({ similarity }) => similarity === 1)
      .map(({ left, right }) => `${works[left].title} & ${works[right].title}`);
  return { pairs: named(report.pairs), leagues: named(report.leaguePairs), outside: named(report.outside) };
}

test("the report has the uploads' pairs, with leagues apart, and is made again only after a change", async () => {
  expect(await fullPairs()).toEqual({ pairs: ["Red Foxes & T12"], leagues: ["L01 & T11"], outside: [] });
  const { madeAt } = await course.get("staff", "/api/copying");
  expect((await course.call("staff", "GET /api/copying.html")).bytes.toString()).toContain(madeAt);
  await course.send("staff", "T14", { "T14.ts": FIRST });
  expect((await fullPairs()).pairs).toContain("T11 & T14");
  await course.send("staff", "T14", { "T14.ts": SECOND });
  expect((await fullPairs()).pairs).toEqual(["Red Foxes & T12", "Red Foxes & T14", "T12 & T14"]);
});

test("the zip of all sources serves as an earlier year, base code stops counting, and both can be removed", async () => {
  const { bytes } = await course.call("staff", "GET /api/sources.zip");
  const earlier = (await course.sendEarlier("earlier", { "2025.zip": bytes })).json;
  expect(earlier.submissions).toBe(5);
  expect((await fullPairs()).outside).toContain("T12 & RedFoxes in 2025.zip");
  const base = (await course.sendEarlier("base", { "lecture.ts": SECOND })).json;
  expect((await fullPairs()).pairs).toEqual([]);
  expect((await course.sendEarlier("base", { "2025.zip": bytes })).status).toBe(409);

  for (const { id } of [earlier, base]) await course.call("staff", `DELETE /api/earlier-work/${id}`);
  expect(await fullPairs()).toMatchObject({ pairs: { length: 3 }, outside: [] });
  const { entries } = await course.get("staff", "/api/audit");
  expect(entries.slice(0, 4).map(({ detail }) => detail)).toEqual([
    "lecture.ts is removed",
    "2025.zip is removed",
    "lecture.ts is added",
    "2025.zip is added",
  ]);
});

test.each([
  ["earlier", { "2025.zip": "PK, but no more" }, /^2025.zip cannot be used. 2025.zip is a damaged/],
  ["base", { "slides.zip": zip({ "slides.pdf": "" }) }, /^slides.zip cannot be used. It has no .ts file/],
  ["base", { "slides.pdf": "" }, /neither a .zip nor a .ts file/],
  ["base", { "a.ts": "", "b.ts": "" }, /one file at a time/],
  ["later", { "a.ts": "" }, /"kind" must be base or earlier/],
])("a wrong file is refused, and not kept: %s %#", async (kind, files, message) => {
  const { status, json } = await course.sendEarlier(kind, files);
  expect([status, json.message]).toEqual([400, expect.stringMatching(message)]);
  expect(await course.get("staff", "/api/earlier-work")).toEqual({ files: [] });
});

test.skipIf(skipsBrowser)(
  "on a phone, staff read a pair, and see it go when they add its code as base code",
  async () => {
    const [browser, trouble] = [await launchBrowser(), []];
    try {
      const page = await openPage(browser, `${course.url}#token=${STAFF}`, trouble, {
        viewport: { width: 390, height: 800 },
      });
      await go(page, "Copying");
      await page.getByText("Red Foxes (RedFoxes) and T12").click();
      await sees(page, "RedFoxesPart0.ts");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.getByLabel("A zip, or one .ts file").setInputFiles(file("lecture.ts", SECOND));
      await page.getByLabel("It is").selectOption("base");
      await press(page, "Add");
      await sees(page, /Too little code .*: RedFoxes, T12 and T14/);
      await press(page, "Remove");
      await page.locator("summary", { hasText: "T12 and T14" }).waitFor();
      expect(trouble).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);
