// `npm run test:firefox`: the main paths of staff, students and the live tables.
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { file } from "../../support/files.js";
import { launchFirefox } from "../../support/firefox.js";
import { CORRECT, inserting, preferring } from "../../support/players.js";
import { serveCourse, STAFF } from "../../support/service.js";
import { serveTables } from "../../support/tables.js";

const SLOW = { timeout: 400_000 };
const trouble: string[] = [];
let firefox: Awaited<ReturnType<typeof launchFirefox>>;

beforeAll(async () => void (firefox = await launchFirefox()));
afterEach(() => expect(trouble.splice(0)).toEqual([]));
afterAll(() => firefox?.close());

async function newCourse() {
  const course = await serveCourse();
  onTestFinished(course.close);
  return course;
}

test("staff import a roster, run a tournament and export its grades", SLOW, async () => {
  const course = await newCourse();
  const { field, fill, find, go, press, sees } = await firefox.open(`${course.url}#token=${STAFF}`, trouble);
  await (await field("Roster file")).uploadFile(file("class.csv", "name,id,team\nZoë A,01,T11\nBo B,02,T12"));
  await press("Import");
  await sees("Zoë A");

  await go("T11");
  await (await find('[aria-label="Files"]')).uploadFile(file("T11.ts", CORRECT));
  await press("Upload");
  await sees("Upload 1 is entered.");
  await course.send("staff", "T12", { "T12.ts": preferring("-prize(total + value)") });

  await go("Tournaments");
  await fill("Deals", "4");
  await press("Start");
  await sees("2 players, 4 deals, 8 games.");
  await sees("This tournament cannot tell whether any teams collude.");
  await press("Show its games");
  await sees("The cards are dealt.");
  await press("Export");
  expect(await firefox.downloaded("grades-excel.csv")).toMatch(
    /\nT11,Zoë A,01,.*,100\.00,ranked\nT12,.*,60\.00,/,
  );
});

test("a student edits in the workbench, runs the draft and hands it in", SLOW, async () => {
  const course = await newCourse();
  await course.enrol("T11");
  await course.write("T11", inserting("play", "say();"));
  const { page, find, go, press, sees } = await firefox.open(
    `${course.url}#token=${course.teams.T11}`,
    trouble,
  );
  await go("Open the workbench");
  await sees("It has 1 error.");

  await (await find(">>> .cm-line")).click();
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type(`\nconst say = () => console.log("typed in " + "Firefox");`);
  await sees("It compiles.");
  await press("Run");
  await sees("typed in Firefox");

  await press("Hand in");
  await sees("This draft is the same as upload 1, which is entered.");
  expect((await course.get("T11", "/api/submissions/1/modules")).modules).toMatchObject([
    { text: /const say = \(\) => console.log\("typed in " \+ "Firefox"\);/ },
  ]);
});

test("a guest plays a game of Sevens at a live table, across a reload", SLOW, async () => {
  const { url } = await serveTables();
  const { page, field, fill, find, press, sees } = await firefox.open(`${url}tables`, trouble);
  await fill("Your name", "Player One");
  await (await field("Game")).type("Sevens");
  await (await field("Seats")).type("6");
  await press("Next");

  for (let cards = 8; cards > 0; cards--) {
    if (cards === 5) await page.reload();
    await sees(new RegExp(`\\(you\\)\\s.* ${cards} cards?\\b`));
    await (await find(".own button:enabled")).click();
  }
  await sees("The game is over");
  expect(await page.$$('[aria-label="Plays"] li')).toHaveLength(48);
});
