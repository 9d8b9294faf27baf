// The deadline rush: 200 teams upload within a minute and watch their pages. Run it on a quiet machine.
import { setTimeout as sleep } from "node:timers/promises";
import { STAFF, withCourse } from "./course.js";
import { report } from "./support.js";

const [TEAMS, RUSH_MS, POLL_MS, TARGET_MS] = [200, 60_000, 2000, 200];

const p95 = (times) => times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];

async function rush({ teams, call, upload, keepRunning }, withRuns) {
  const [quiet, pages, uploads] = [[], [], []];
  for (const { team, token } of teams) await call(token, `teams/${team}`, quiet);

  const end = performance.now() + RUSH_MS + 2 * POLL_MS;
  const goesOn = () => performance.now() < end;
  const arrival = (index) => sleep((index * RUSH_MS) / TEAMS);
  async function beTeam({ team, token }, index) {
    await arrival(index);
    const { id } = await upload({ team, token }, uploads);
    // What a team's open page asks for.
    for (; goesOn(); await sleep(POLL_MS)) {
      const [{ status, place }] = await Promise.all(
        [`submissions/${id}`, `teams/${team}`, `teams/${team}/practice`, "course"].map((path) =>
          call(token, path, pages),
        ),
      );
      if (status === "queued" && !(place >= 1)) throw new Error(`${team} has no place in the queue`);
    }
  }
  async function beStaff() {
    for (; goesOn(); await sleep(POLL_MS)) await call(STAFF, "overview", pages);
  }
  // Each team begins to run some time before it uploads.
  const beTeammate = (team, index) => arrival(index / 4).then(() => keepRunning(team, goesOn, pages));
  await Promise.all([...teams.map(beTeam), ...(withRuns ? teams.map(beTeammate) : []), beStaff()]);

  const kept = (await call(STAFF, "overview")).teams.filter(({ latest }) => latest);
  const checked = kept.filter(({ latest }) => latest.status === "qualified").length;
  console.log(withRuns ? "With every team running and comparing its draft too:" : "Uploads alone:");
  report(`${kept.length} uploads are kept, and ${checked} checked so far`, TEAMS, kept.length === TEAMS);
  console.log(`p95 of an upload: ${p95(uploads).toFixed(0)} ms`);
  report(
    `p95 of ${pages.length} page requests: ${p95(pages).toFixed(0)} ms, ${(p95(pages) / p95(quiet)).toFixed(1)} times that of the idle server`,
    `${TARGET_MS} ms`,
    p95(pages) < TARGET_MS,
  );
}

for (const withRuns of [false, true]) await withCourse(TEAMS, (course) => rush(course, withRuns));
