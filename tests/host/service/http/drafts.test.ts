import { afterAll, beforeAll, expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "../../../../validator/limits.js";
import { HIGHEST, LOWEST, ownGame } from "../../../support/own-game.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame() });
  await course.enrol("T11", "T12", "T13", "T14");
});
afterAll(() => course.close());

const draftOf = (team: string) => course.get(team, `/api/teams/${team}/draft`);
const edit = (team: string, ...edits: object[]) =>
  course.call(team, `POST /api/teams/${team}/draft/edits`, { edits });
const handIn = (team: string, version: number) =>
  course.call(team, `POST /api/teams/${team}/draft/hand-in`, { version });
const open = (team: string, origin: object) => course.call(team, `PUT /api/teams/${team}/draft`, origin);
const texts = ({ modules }) => modules.map(({ text }) => text);

test("a draft begins as the starter, and is entered only by handing in what was seen", async () => {
  expect(await draftOf("T11")).toMatchObject({
    basisId: null,
    isChanged: false,
    modules: [{ name: "T11.ts", text: /hand\[0\]/ }],
  });
  const { version } = (await course.write("T11", HIGHEST)).json;
  expect((await course.get("T11", "/api/teams/T11")).uploads).toEqual([]);
  expect(await handIn("T11", version - 1)).toMatchObject({
    status: 409,
    json: { message: /just changed the draft/ },
  });

  const { id } = (await handIn("T11", version)).json;
  expect((await course.verdict(id)).status).toBe("qualified");
  expect(texts(await course.get("T11", `/api/submissions/${id}/modules`))).toEqual([HIGHEST]);
  expect(await draftOf("T11")).toMatchObject({ basisId: id, isChanged: false });
});

test("two edits of one text are a conflict, and the text that loses is still kept", async () => {
  const [{ name, revision }] = (await draftOf("T12")).modules;
  await edit("T12", { name, text: HIGHEST, revision: "one", replaces: [revision] });
  const { json } = await edit("T12", { name, text: LOWEST, revision: "two", replaces: [revision] });
  expect(texts(json)).toEqual([HIGHEST, LOWEST]);
  const refusal = { status: 409, json: { message: "Settle the conflict in T12.ts first." } };
  expect(await handIn("T12", json.version)).toMatchObject(refusal);

  const settled = (await course.write("T12", HIGHEST)).json;
  expect(texts(settled)).toEqual([HIGHEST]);
  expect(texts((await open("T12", { from: "earlier", id: settled.earlier[0].id })).json)).toEqual([
    HIGHEST,
    LOWEST,
  ]);
});

test("opening an upload sets a changed draft aside, and nothing of another team can be opened", async () => {
  const id = await course.upload("T13", LOWEST);
  await course.verdict(id);
  expect(await draftOf("T13")).toMatchObject({ basisId: id, modules: [{ text: LOWEST }] });
  await course.write("T13", "// an idea");
  const { json } = await open("T13", { from: "upload", id });
  expect(json).toMatchObject({ modules: [{ text: LOWEST }], earlier: [{ before: `opening upload ${id}` }] });

  const earlier = { from: "earlier", id: json.earlier[0].id };
  const compare = { kind: "comparison", uploadId: id };
  const strangers = [
    await open("T14", earlier),
    await open("T14", { from: "upload", id }),
    await course.call("T14", "POST /api/teams/T14/experiments", compare),
  ];
  expect(strangers.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(texts((await open("T13", earlier)).json)).toEqual(["// an idea"]);
});

test.each([
  ["too much source", "big.ts", "x".repeat(MAX_SOURCE_BYTES), 413, /MB of source, as an upload may/],
  ["a name that climbs", "../up.ts", "", 400, /cannot be the name of a file/],
  ["a file that is no module", "notes.txt", "", 400, /ends in .ts or .json/],
  ["no module at all", "T14.ts", null, 400, /needs a module/],
])("an edit that leaves %s is refused, and changes nothing", async (_what, name, text, status, message) => {
  const before = await draftOf("T14");
  expect(await course.write("T14", text, name)).toMatchObject({ status, json: { message } });
  expect(await draftOf("T14")).toEqual(before);
});
