import { afterAll, beforeAll, expect, test } from "vitest";
import { HIGHEST, ownGame } from "../../../support/own-game.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => void (course = await serveCourse({ game: await ownGame() })));
afterAll(() => course.close());

const CSV = { "content-type": "text/csv" };
const post = async (path: string, body: object) =>
  (await course.call("staff", `POST /api/${path}`, body)).json;
const importing = (...rows: string[]) => course.call("staff", "POST /api/roster", rows.join("\n"), CSV);
const works = async (token: string) => (await course.call(token, "GET /api/course")).status === 200;

test("one who is added with no role is an owner, and a new link keeps a role", async () => {
  await post("staff", { name: "A", role: "assistant" });
  expect([await post("staff", { name: "O" }), await post("staff", { name: "a" })]).toMatchObject([
    { role: "owner" },
    { name: "A", role: "assistant" },
  ]);
  await course.call("staff", "DELETE /api/staff/o");
});

test.each([
  ["PUT /api/staff/admin", { role: "assistant" }],
  ["POST /api/staff", { name: "Admin", role: "reader" }],
  ["DELETE /api/staff/admin", undefined],
])("the last owner stays one: %s", async (line, body) => {
  expect((await course.call("staff", line, body)).status).toBe(409);
  expect(await course.get("staff", "/api/course")).toMatchObject({ staffRole: "owner" });
});

test("an assistant can change the settings, but not their curve", async () => {
  const { token } = await post("staff", { name: "A" });
  const put = async (settings: object) => (await course.call(token, "PUT /api/settings", settings)).status;
  expect([await put({ faultsAllowed: 1 }), await put({ grades: { excluded: 50 } })]).toEqual([200, 403]);
});

test("renewing one's own link is asked about, and the browser stays signed in", async () => {
  const { token } = await post("staff", { name: "Own" });
  const renew = (headers: object) =>
    course.call(
      null,
      "POST /api/staff",
      { name: "own" },
      { cookie: `cardroom=${token}`, "x-cardroom": "1", ...headers },
    );
  expect((await renew({ "x-cardroom-ask": "1" })).json.message).toMatch(/^Your present link will stop/);
  const { json, headers } = await renew({});
  expect(headers.get("set-cookie")).toContain(json.token);
  expect([await works(token), await works(json.token)]).toEqual([false, true]);
});

test("a student's link signs their uploads, follows them through a new roster, and ends alone", async () => {
  const { teams } = (
    await importing("name,email,team,league", "One,one@example.org,T11,L1", "Two,two@example.org,T11,L1")
  ).json;
  const { links } = await post("links", { for: "students-without" });
  expect(links).toMatchObject(
    ["One", "One", "Two", "Two"].map((name, index) => ({ name, email: /@/, team: index % 2 ? "L1" : "T11" })),
  );
  const [one, , two] = links.map(({ token }) => token);
  const { id } = (await course.send(one, "T11", { "T11.ts": HIGHEST })).json;
  expect(await course.verdict(id)).toMatchObject({ sentBy: "One", uploadedBy: null });
  expect((await course.get("staff", "/api/audit")).entries[0].sentence).toBe(
    "T11 (One) handed in final upload 1 for T11.",
  );

  await importing("name,id,email,team", "One,01,one@example.org,T11", "Two,02,two@example.org,T12");
  expect([await works(one), await works(two)]).toEqual([true, false]);
  await importing("name,id,email,team", "One,01,one@example.org,T11", "Two,02,two@example.org,T11");
  expect(await works(two)).toBe(true);

  const { students } = await course.get("staff", "/api/teams/T11/students");
  await post("teams/T11/students/shut-out", students[0]);
  const teamLink = teams.find(({ team }) => team === "T11").token;
  expect([await works(one), await works(two), await works(teamLink)]).toEqual([false, true, true]);
});

test("a page sees what a roster would change, and nothing has changed by then", async () => {
  await importing("name,id,team", '"Last, First",01,Red', "Two,02,red", "Three,03,Blue");
  const question = await course.doubt(
    "POST /api/roster",
    "name,id,team\nTwo,02,Green\nThree,03,Blue\nFour,04,Blue",
    CSV,
  );
  expect(question.split("\n\n")).toEqual([
    "Teams that are shut out (1): red.",
    'Students who leave (1): "Last, First".',
    'Students in another team or league, where they need a new link (1): "Two".',
    "New teams (1): Green.",
    'New students (1): "Four".',
  ]);
  expect((await course.get("staff", "/api/overview")).teams).toMatchObject([
    { name: "Blue" },
    { students: ["Last, First", "Two"] },
  ]);
});

test("names that differ only in case are one, in any alphabet", async () => {
  await post("staff", { name: "Émile", role: "reader" });
  expect(await post("staff", { name: "émile" })).toMatchObject({ name: "Émile", role: "reader" });
  expect((await course.call("staff", "POST /api/staff/nobody/token")).status).toBe(404);
  const [{ token }] = (await importing("name,team", "One,Équipe3")).json.teams;
  await importing("name,team", "One,équipe3");
  expect([await works(token), (await course.get("staff", "/api/teams/équipe3")).name]).toEqual([
    true,
    "Équipe3",
  ]);
});
