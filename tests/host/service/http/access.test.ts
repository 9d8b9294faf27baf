import { afterAll, beforeAll, expect, test } from "vitest";
import { contentsOf } from "../../../support/files.js";
import { HIGHEST, ownGame, showing } from "../../../support/own-game.js";
import { until } from "../../../support/processes.js";
import { serveCourse, STAFF } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;
let experimentId: number;

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame(), practises: true });
  await course.enrol("T11", "T12");
  await course.call("staff", "PUT /api/settings", { house: ["house:random"] });
  await course.upload("T11", HIGHEST);
  await course.call("staff", "POST /api/tournaments", { deals: 1 });
  await course.ending(1);
  await course.call("staff", "PUT /api/tournaments/1/published", { published: true });
  const failing = await course.upload("T12", showing("1"));
  await course.verdict(failing);
  await course.call("staff", "POST /api/tournaments/1/regrades", { uploadId: failing });
  await course.regraded(1, 1);
  await until(async () => (await course.get("T11", "/api/submissions/1")).review);
  experimentId = (await course.experiment("T11", { kind: "game", opponents: ["house:random"] })).id;
  await course.sendHouse({ "T11.ts": HIGHEST });
  await course.call("staff", "PUT /api/practice", { ladder: "named" });
});
afterAll(() => course.close());

/** Who gets in: anyone, any team, only T11, whose things these are, or staff from some role up. Those that change something last. */
const ROUTES = {
  anyone: [
    "GET /",
    "GET /icon.svg",
    "GET /service.js",
    "GET /service.css",
    "GET /editor.js",
    "GET /tables",
    "GET /tables/",
    "GET /tables.js",
    "GET /tables.css",
    "GET /healthz",
    "GET /openapi.json",
    "POST /api/session",
  ],
  teams: [
    "GET /api/course",
    "GET /api/workbench",
    "GET /api/ladder",
    "GET /api/guide/{page}",
    "GET /api/games/{game}/rules",
    "GET /api/games/{game}/{kind}/{part}",
    "GET /api/tables",
    "GET /api/tables/socket",
    "DELETE /api/session",
    "GET /api/tournaments/{id}",
    "GET /api/tournaments/{id}/report",
    "GET /api/tournaments/{id}/games",
  ],
  T11: [
    "GET /api/teams/{team}",
    "GET /api/teams/{team}/starter.zip",
    "POST /api/teams/{team}/submissions",
    "GET /api/submissions/{id}",
    "GET /api/submissions/{id}/modules",
    "GET /api/submissions/{id}/practice/{number}",
    ...["starter", "draft", "workbench", "practice"].map((name) => `GET /api/teams/{team}/${name}`),
    "PUT /api/teams/{team}/draft",
    "POST /api/teams/{team}/draft/edits",
    "POST /api/teams/{team}/draft/hand-in",
    "POST /api/teams/{team}/experiments",
    "GET /api/teams/{team}/experiments/{id}",
    "POST /api/teams/{team}/experiments/{id}/stop",
    "GET /api/teams/{team}/experiments/{id}/replays/{number}",
    "GET /api/tournaments/{id}/teams/{team}",
    "GET /api/tournaments/{id}/games/{number}",
    "GET /api/tournaments/{id}/exclusions/{team}",
  ],
  reader: [
    ...[
      "overview",
      "settings",
      "audit",
      "sources.zip",
      "clock",
      "staff",
      "house",
      "copying",
      "copying.html",
      "earlier-work",
      "regrades/{id}/game",
      "teams/{team}/students",
    ].map((path) => `GET /api/${path}`),
    ...["grades", "grades/check", "gradebook", "regrades", "report.html", "appeals/{team}", "collusion"].map(
      (path) => `GET /api/tournaments/{id}/${path}`,
    ),
    "POST /api/tournaments/{id}/grades/preview",
  ],
  owner: [
    "PUT /api/settings/grades",
    "PUT /api/tournaments/{id}/curve",
    "PUT /api/tournaments/{id}/published",
    "POST /api/house",
    "DELETE /api/house/{name}",
    "POST /api/staff",
    "PUT /api/staff/{name}",
    "POST /api/staff/{name}/token",
    "DELETE /api/staff/{name}",
  ],
  assistant: [
    "DELETE /api/notices/{id}",
    "POST /api/earlier-work",
    "DELETE /api/earlier-work/{id}",
    ...["roster", "notices", "links", "clock/preview", "tournaments", "submissions/{id}/retry"].map(
      (path) => `POST /api/${path}`,
    ),
    ...[
      "settings",
      "terms",
      "practice",
      "clock",
      "submissions/{id}/late",
      "teams/{team}/extension",
      "teams/{team}/pin",
    ].map((path) => `PUT /api/${path}`),
    ...["cancel", "resume", "without", "regrades"].map((path) => `POST /api/tournaments/{id}/${path}`),
    ...["counts", "overrides"].map((path) => `PUT /api/tournaments/{id}/${path}`),
    ...["apply", "undo", "drop"].map((path) => `POST /api/regrades/{id}/${path}`),
    ...["students/token", "students/shut-out", "token"].map((path) => `POST /api/teams/{team}/${path}`),
  ],
};

/** A reader is let in only where nothing changes, whichever list has the route. */
const ADMITTED = {
  teams: ["T12", "student of T12", "T11", "student of T11", "reader", "assistant", "owner"],
  T11: ["T11", "student of T11", "reader", "assistant", "owner"],
  reader: ["reader", "assistant", "owner"],
  assistant: ["assistant", "owner"],
  owner: ["owner"],
};
const changesNothing = (route: string) => /^GET |session$|grades\/preview$/.test(route);

const PARAMETERS = {
  id: 1,
  number: 1,
  game: "sevens",
  kind: "replay",
  part: "script",
  page: "course",
  name: "house:T11",
};

test("the table above has every route that /openapi.json describes", async () => {
  const { paths } = (await course.call(null, "GET /openapi.json")).json;
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods as object).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual(Object.values(ROUTES).flat().sort());
});

test("every route lets in just those it is for", async () => {
  const post = async (path: string, body: object) =>
    (await course.call("staff", `POST /api/${path}`, body)).json;
  const { links } = await post("links", { for: "students" });
  await post("staff", { name: "house:T11" });
  const tokens = {
    nobody: null,
    stranger: "no-such-token",
    T12: "T12",
    "student of T12": links[1].token,
    T11: "T11",
    "student of T11": links[0].token,
    reader: (await post("staff", { name: "R", role: "reader" })).token,
    assistant: (await post("staff", { name: "A", role: "assistant" })).token,
    owner: "staff",
  };
  for (const [open, routes] of Object.entries(ROUTES)) {
    for (const route of routes) {
      const line = route
        .replace("experiments/{id}", `experiments/${experimentId}`)
        .replace(/\{(\w+)\}/g, (_, name) => PARAMETERS[name] ?? "T11");
      const [outcomes, expected] = [{}, {}];
      for (const [who, token] of Object.entries(tokens)) {
        // A list is no valid body, so a request that gets in changes little.
        const { status } = await course.call(token, line, line.startsWith("GET") ? undefined : []);
        outcomes[who] =
          { 401: "unknown", 403: "refused", 404: "refused" }[status] ?? (status < 500 ? "in" : "error");
        const isAdmitted =
          open === "anyone" || (ADMITTED[open].includes(who) && (who !== "reader" || changesNothing(route)));
        expected[who] = isAdmitted ? "in" : ADMITTED.teams.includes(who) ? "refused" : "unknown";
      }
      expect(outcomes, route).toEqual(expected);
    }
  }
});

test("a renewed link replaces the old one, and a team off the roster is shut out", async () => {
  const old = course.teams.T12;
  const { token } = (await course.call("staff", "POST /api/teams/t12/token")).json;
  expect([
    (await course.call(old, "GET /api/course")).status,
    (await course.get(token, "/api/course")).name,
  ]).toEqual([401, "T12"]);
  expect(await course.enrol("T11")).toEqual({
    teams: [{ team: "T11", title: "T11" }],
    warnings: [/^T12 has no students/],
  });
  expect((await course.call(token, "GET /api/course")).status).toBe(401);
});

test("the cookie is out of scripts' reach, and other sites cannot use it", async () => {
  const signIn = (headers: Record<string, string>) =>
    course.call(null, "POST /api/session", { token: STAFF }, headers);
  expect((await signIn({})).status).toBe(403);
  const set =
    (await signIn({ "x-cardroom": "1", "x-forwarded-proto": "https" })).headers.get("set-cookie") ?? "";
  expect(set).toMatch(/HttpOnly; Secure; SameSite=Strict/);
  const post = (headers: object) =>
    course.call(null, "POST /api/notices", { text: "x" }, { cookie: set.split(";")[0], ...headers });
  expect([(await post({})).status, (await post({ "x-cardroom": "1" })).status]).toEqual([403, 200]);
  expect((await course.call(null, "GET /")).headers.get("content-security-policy")).toMatch(
    /^default-src 'none';script-src 'self';/,
  );
});

test("no token is stored or logged", () => {
  const kept = Object.values(contentsOf(course.data)).join() + course.logged.join();
  expect(kept).toContain("/api/session");
  for (const token of [STAFF, ...Object.values(course.teams)]) expect(kept).not.toContain(token);
});
