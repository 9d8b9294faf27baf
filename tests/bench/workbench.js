// From the Run button to the replay, in Chromium; and what a class that presses it costs a hand-in and the tournament.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import which from "which";
import { LIGHT, STAFF, withCourse } from "./course.js";
import { median, report } from "./support.js";

const [PRESSES, TARGET_S] = [7, 3];
const [CLASS, HAND_INS, RATE_MS] = [60, 5, 20_000];

async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

await withCourse(1, async ({ url, teams: [{ token }] }) => {
  const browser = await chromium.launch({
    executablePath: process.env.CARDROOM_CHROMIUM ?? which.sync("chromium"),
  });
  const page = await browser.newPage();
  await page.goto(`${url}#token=${token}`);
  await page.getByRole("link", { name: "Open the workbench" }).click();
  await page.getByText("It compiles.").waitFor();
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.getByLabel("Seed").fill(`press${press}`);
    // So each press also saves and compiles.
    await page.locator(".cm-content").press("Enter");
    times.push(
      await secondsOf(async () => {
        await page.getByRole("button", { name: "Run", exact: true }).click();
        await page.getByText(`Seed: press${press}`).waitFor();
        await page.getByRole("group", { name: "Your moves" }).waitFor();
      }),
    );
  }
  await browser.close();
  const slowest = Math.max(...times);
  report(
    `From the button to the replay: ${median(times).toFixed(2)} s, and at most ${slowest.toFixed(2)} s`,
    `${TARGET_S} s`,
    slowest < TARGET_S,
  );
});

async function measure({ teams, call, post, upload, settled, keepRunning }, withRuns) {
  let isOver = false;
  const runs = Promise.all(withRuns ? teams.map((team) => keepRunning(team, () => !isOver)) : []);
  await sleep(5000);
  const handIns = [];
  for (const team of teams.slice(0, HAND_INS)) {
    const { id } = await upload(team, [], `${LIGHT}// ${team.team}`);
    handIns.push(await secondsOf(() => settled(team.token, `submissions/${id}`, { everyMs: 50 })));
  }
  await post(STAFF, "tournaments", { deals: 100_000 });
  const played = async () => {
    const { progress } = await call(STAFF, "tournaments/1");
    return progress?.stage === "playing" ? progress.done : 0;
  };
  while ((await played()) === 0) await sleep(500);
  const before = await played();
  await sleep(RATE_MS);
  const games = (await played()) - before;
  isOver = true;
  return { handIn: median(handIns), games, runs: (await runs).reduce((a, b) => a + b, 0) };
}

const calm = await withCourse(CLASS, (course) => measure(course, false));
const busy = await withCourse(CLASS, (course) => measure(course, true));
console.log(`${CLASS} teams kept a comparison each in the queue, and finished ${busy.runs} runs.`);
const [delay, rate] = [busy.handIn / calm.handIn, busy.games / calm.games];
report(
  `A hand-in's verdict takes ${delay.toFixed(2)} times as long, ${busy.handIn.toFixed(1)} s`,
  1.5,
  delay < 1.5,
);
report(`The tournament keeps ${rate.toFixed(2)} of its rate`, 0.4, rate > 0.4);
