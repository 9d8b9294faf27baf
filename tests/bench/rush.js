// The deadline rush: 200 teams upload within a minute and watch their pages. Run it on a quiet machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [TEAMS, RUSH_MS, POLL_MS, TARGET_MS] = [200, 60_000, 2000, 200];
const STAFF = "a-staff-token-for-the-benchmark";

const data = mkdtempSync(join(tmpdir(), "cardroom-bench-"));
const server = spawn(
  process.execPath,
  ["dist/host/cli/main.js", "serve", "--data", data, "--port", "0", "--json"],
  {
    env: { ...process.env, CARDROOM_STAFF_TOKEN: STAFF },
    stdio: ["ignore", "pipe", "ignore"],
  },
);
const { url } = JSON.parse(await once(server.stdout, "data"));

async function call(token, path, times = [], body = undefined, headers = {}) {
  const began = performance.now();
  const response = await fetch(`${url}api/${path}`, {
    method: body ? "POST" : "GET",
    body,
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  times.push(performance.now() - began);
  return reply;
}

const p95 = (times) => times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];

try {
  const roster = ["id,team", ...Array.from({ length: TEAMS }, (_, index) => `${index},T${100 + index}`)].join(
    "\n",
  );
  const { teams } = await call(STAFF, "roster", [], roster, { "content-type": "text/csv" });
  const source = readFileSync("submissions/sevens/T12/T12.ts");
  const [quiet, pages, uploads] = [[], [], []];
  await sleep(8000);
  for (const { team, token } of teams) await call(token, `teams/${team}`, quiet);

  const end = performance.now() + RUSH_MS + 2 * POLL_MS;
  async function beTeam({ team, token }, index) {
    await sleep((index * RUSH_MS) / TEAMS);
    const form = new FormData();
    form.append("files", new Blob([source]), `${team}.ts`);
    const { id } = await call(token, `teams/${team}/submissions`, uploads, form);
    // What a team's open page asks for.
    for (; performance.now() < end; await sleep(POLL_MS)) {
      const [{ status, place }] = await Promise.all(
        [`submissions/${id}`, `teams/${team}`, "course"].map((path) => call(token, path, pages)),
      );
      if (status === "queued" && !(place >= 1)) throw new Error(`${team} has no place in the queue`);
    }
  }
  async function beStaff() {
    for (; performance.now() < end; await sleep(POLL_MS)) await call(STAFF, "overview", pages);
  }
  await Promise.all([...teams.map(beTeam), beStaff()]);

  const kept = (await call(STAFF, "overview")).teams.filter(({ latest }) => latest);
  const checked = kept.filter(({ latest }) => latest.status === "qualified").length;
  console.log(
    `${kept.length} of ${TEAMS} uploads are kept, and ${checked} checked so far. p95 of an upload: ${p95(uploads).toFixed(0)} ms.`,
  );
  console.log(
    `p95 of ${pages.length} page requests: ${p95(pages).toFixed(0)} ms (target ${TARGET_MS}), ${(p95(pages) / p95(quiet)).toFixed(1)} times that of the idle server.`,
  );
  process.exitCode = kept.length === TEAMS && p95(pages) < TARGET_MS ? 0 : 1;
} finally {
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}
