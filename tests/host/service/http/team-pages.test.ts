import { afterAll, beforeAll, expect, test } from "vitest";
import { GUIDE_PAGES } from "../../../../host/service/course/guide/guide.js";
import { HIGHEST, ownGame, showing } from "../../../support/own-game.js";
import { serveCourse } from "../../../support/service.js";

let course: Awaited<ReturnType<typeof serveCourse>>;

beforeAll(async () => {
  course = await serveCourse({ game: await ownGame() });
  await course.enrol("G1", "G2", "G3", "G4");
});
afterAll(() => course.close());

test.each(GUIDE_PAGES)(
  "the guide's page %s is about this course alone, and its links lead somewhere",
  async (page) => {
    const { html } = await course.get("G1", `/api/guide/${page}`);
    expect(html).not.toMatch(/T11|MCPParam|house:greedy|!--|href="(?!#|https:)/);
    for (const [, target, anchor] of html.matchAll(/href="#guide\/([\w-]+)\/([\w-]+)"/g))
      expect((await course.get("G1", `/api/guide/${target}`)).html).toMatch(`data-anchor="${anchor}"`);
  },
);

test("the guide follows the course's settings", async () => {
  await course.call("staff", "PUT /api/settings", {
    tableSizes: [2],
    limits: { memoryMb: 77 },
    faultsAllowed: 1000,
  });
  const { html } = await course.get("G1", "/api/guide/writing-a-player");
  expect(html).toContain("77 MB");
  expect(html).toContain("<code>Show</code>");
});

test("results tell a team why it is absent, and in which games it faulted", async () => {
  await course.verdict(await course.upload("G1", HIGHEST));
  const id = await course.upload("G2", showing("Math.random() < 0.002 ? 1 : hand[0]"));
  await course.verdict(id);
  await course.call("staff", "POST /api/tournaments", { deals: 500, seed: "s" });
  const { result } = await course.ending(1);
  await course.upload("G3", HIGHEST);
  await course.call("staff", "PUT /api/tournaments/1/published", { published: true });

  const [faulty, late, none] = await Promise.all(
    ["G2", "G3", "G4"].map((team) => course.get(team, `/api/tournaments/1/teams/${team}`)),
  );
  expect([late.whyAbsent, none.whyAbsent]).toEqual([
    "Its first upload came after it had begun.",
    "It had handed in no player.",
  ]);
  expect(faulty.faultedGames).toHaveLength(result.standings.find(({ team }) => team === "G2").faults);
  expect(
    (await course.get("G2", `/api/tournaments/1/games/${faulty.faultedGames[0]}`)).transcript.seats,
  ).toContainEqual(expect.objectContaining({ team: "G2", fault: expect.anything() }));
});
