// A real server with a class on it, for the benchmarks of the service.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { newFolder } from "./support.js";

export const STAFF = "a-staff-token-for-the-benchmark";
export const LIGHT = readFileSync("submissions/sevens/T12/T12.ts", "utf8");

const POLL_MS = 500;
const WARMING_MS = 8000;

/** Gives `use` a warm server with so many teams, and stops it afterwards. */
export async function withCourse(size, use) {
  const server = spawn(
    process.execPath,
    ["dist/host/cli/main.js", "serve", "--data", newFolder(), "--port", "0", "--json"],
    { env: { ...process.env, CARDROOM_STAFF_TOKEN: STAFF }, stdio: ["ignore", "pipe", "ignore"] },
  );
  process.on("exit", () => server.kill());
  try {
    const client = clientOf(JSON.parse(await once(server.stdout, "data")).url);
    const roster = ["id,team", ...Array.from({ length: size }, (_, index) => `${index},T${100 + index}`)];
    const { teams } = await client.call(STAFF, "roster", [], roster.join("\n"), "text/csv");
    await sleep(WARMING_MS);
    return await use({ ...client, teams });
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

function clientOf(url) {
  /** Its time goes into `times`. */
  async function call(token, path, times = [], body = undefined, type = undefined) {
    const began = performance.now();
    const response = await fetch(`${url}api/${path}`, {
      method: body ? "POST" : "GET",
      body,
      headers: { authorization: `Bearer ${token}`, ...(type && { "content-type": type }) },
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.message);
    times.push(performance.now() - began);
    return reply;
  }
  const post = (token, path, body, times = []) =>
    call(token, path, times, JSON.stringify(body), "application/json");

  function upload({ team, token }, times = [], source = LIGHT) {
    const form = new FormData();
    form.append("files", new Blob([source]), `${team}.ts`);
    return call(token, `teams/${team}/submissions`, times, form);
  }

  /** Gives undefined if `goesOn` turns false first. */
  async function settled(token, path, { times = [], everyMs = POLL_MS, goesOn = () => true } = {}) {
    for (; goesOn(); await sleep(everyMs)) {
      const state = await call(token, path, times);
      if (state.status === "queued" && !(state.place >= 1))
        throw new Error(`${path} has no place in the queue`);
      if (!["queued", "running"].includes(state.status)) return state;
    }
    return undefined;
  }

  /** A team has a comparison going, and edits and runs its draft again as soon as a run ends. Gives how many did. */
  async function keepRunning({ team, token }, goesOn, times = []) {
    const path = `teams/${team}/experiments`;
    let replaces = (await call(token, `teams/${team}/draft`, times)).modules.map(({ revision }) => revision);
    await post(token, path, { kind: "comparison", uploadId: null }, times);
    for (let runs = 0; ; runs++) {
      const edit = { name: `${team}.ts`, text: `${LIGHT}// ${runs}`, revision: `r${runs}`, replaces };
      await post(token, `teams/${team}/draft/edits`, { edits: [edit] }, times);
      replaces = [edit.revision];
      const { id } = await post(token, path, { kind: "game", opponents: ["house:random"] }, times);
      const run = await settled(token, `${path}/${id}`, { times, everyMs: 2000, goesOn });
      if (!run) return runs;
      await call(token, `${path}/${id}/replays/1`, times);
    }
  }
  return { url, call, post, upload, settled, keepRunning };
}
