import { randomUUID } from "node:crypto";
import { pino } from "pino";
import type { PoolOptions } from "../../host/runner/pool.js";
import { type ServeOptions, startServing } from "../../host/service/http/serve.js";
import { briefly } from "./built-in.js";
import { type Files, newPath } from "./files.js";
import { testPool } from "./pool.js";
import { until } from "./processes.js";

export const STAFF = "a-staff-token-for-the-tests";

export function clientOf(url: string, teams: Record<string, string> = {}) {
  /** `who` is a team, "staff", or else a token as it is. A body goes as JSON, unless it is a form or has a type. */
  async function call(
    who: string | null,
    line: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ) {
    const [method, path] = line.split(" ");
    const token = who === "staff" ? STAFF : who && (teams[who] ?? who);
    const isJson = body !== undefined && !(body instanceof FormData) && !headers["content-type"];
    const response = await fetch(new URL(path, url), {
      method,
      body: isJson ? JSON.stringify(body) : (body as FormData),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const json = response.headers.get("content-type")?.includes("json")
      ? JSON.parse(bytes.toString())
      : undefined;
    return { status: response.status, headers: response.headers, bytes, json };
  }
  const get = async (who: string, path: string) => (await call(who, `GET ${path}`)).json;

  function formOf(files: Files, fields: Record<string, string>) {
    const form = new FormData();
    for (const [name, content] of Object.entries(files)) form.append("files", new Blob([content]), name);
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    return form;
  }
  const send = (who: string, team: string, files: Files, kind?: string) =>
    call(who, `POST /api/teams/${team}/submissions`, formOf(files, kind ? { kind } : {}));

  const settled = (path: string) =>
    until(async () => {
      const state = await get("staff", path);
      return !["queued", "running"].includes(state.status) && state;
    });

  /** It ends with the experiment, and has its `path` too. */
  async function experiment(team: string, request: object) {
    const { json } = await call(team, `POST /api/teams/${team}/experiments`, request);
    if (!json.id) throw new Error(json.message);
    const path = `/api/teams/${team}/experiments/${json.id}`;
    return { ...(await settled(path)), path };
  }

  return {
    teams,
    call,
    get,
    send,
    sendHouse: (files: Files, fields = {}) => call("staff", "POST /api/house", formOf(files, fields)),
    sendEarlier: (kind: string, files: Files) =>
      call("staff", "POST /api/earlier-work", formOf(files, { kind })),
    /** As a page does it, which is asked about doubts. It gives the question, if there is one. */
    async doubt(line: string, body?: unknown, headers = {}) {
      const { json } = await call("staff", line, body, { "x-cardroom-ask": "1", ...headers });
      return json?.code === "doubt" ? json.message : undefined;
    },
    upload: async (team: string, source: string, kind?: string): Promise<number> =>
      (await send(team, team, { [`${team}.ts`]: source }, kind)).json.id,
    verdict: (id: number) => settled(`/api/submissions/${id}`),
    experiment,
    /** Replaces a module of the team's draft, as one who has seen it. */
    async write(team: string, text: string | null, name = `${team}.ts`) {
      const { modules } = await get(team, `/api/teams/${team}/draft`);
      const replaces = modules.flatMap((module) => (module.name === name ? module.revision : []));
      const edits = [{ name, text, revision: randomUUID(), replaces }];
      return call(team, `POST /api/teams/${team}/draft/edits`, { edits });
    },
    ending: (id: number) => settled(`/api/tournaments/${id}`),
    regraded: (tournament: number, id: number) =>
      until(async () => {
        const { regrades } = await get("staff", `/api/tournaments/${tournament}/regrades`);
        return regrades.find((regrade) => regrade.id === id && regrade.status !== "running");
      }),
    async enrol(...names: string[]) {
      const roster = [
        "name,id,team",
        ...names.map((team, index) => `Student ${index + 1},0${index + 1},${team}`),
      ].join("\n");
      const { json } = await call("staff", "POST /api/roster", roster, { "content-type": "text/csv" });
      for (const { team, token } of json.teams) teams[team] ??= token;
      return json;
    },
  };
}

/** A server in the test's own process. Unless told to, it neither practises nor soaks, which would slow other tests. */
export async function serveCourse(options: Partial<ServeOptions> = {}, poolOptions: PoolOptions = {}) {
  const logged: string[] = [];
  const log = pino({ level: "info" }, { write: (line) => logged.push(line) });
  const serving = await startServing({
    data: newPath(),
    host: "127.0.0.1",
    port: 0,
    staffToken: STAFF,
    pool: testPool({ log, ...poolOptions }),
    game: briefly(),
    practises: false,
    ...options,
  });
  return { ...serving, ...clientOf(serving.url), logged };
}
