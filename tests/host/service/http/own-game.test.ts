// A course on a teacher's game.
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { folder, newPath } from "../../../support/files.js";
import { HIGHEST, INTERFACE, LOWEST, ownGame, RULES, rulesWith, showing } from "../../../support/own-game.js";
import { replacing } from "../../../support/players.js";
import { check, qualify } from "../../../support/pool.js";
import { serveCourse } from "../../../support/service.js";

async function begin(changes = {}) {
  const data = newPath();
  const course = await serveCourse({ data, game: await ownGame(changes) });
  const open = [course];
  onTestFinished(() => open.pop()?.close());
  await course.enrol("T11", "T12");
  await course.verdict(await course.upload("T11", HIGHEST));
  await course.verdict(await course.upload("T12", LOWEST));
  /** Without changes, the server starts with no --game. */
  async function restart(mended?: object) {
    await open.pop()?.close();
    open.push(await serveCourse({ data, game: mended && (await ownGame(mended)) }));
    return open[0];
  }
  return { course, restart };
}

async function played(course, id: number) {
  await course.call("staff", "POST /api/tournaments", { deals: 4, seed: "s" });
  return course.ending(id);
}

const cardsIn = (text: string) => new Set(text.match(/\b700\d\b/g)).size;

const teamsOf = ({ result }) => result.standings.map(({ team }) => team);

test("it is taken to grades, and a team's replay shows no other hand", async () => {
  const { course } = await begin({
    "rules.md":
      "# High Card\n\nShow *one*. <script>alert(1)</script> [A](#a) ![B](b.png) [C](https://example.org/)",
  });
  expect(await course.get("T11", "/api/games/high-card/rules")).toMatchObject({
    html: /<em>one<\/em>\. &lt;script&gt;.* A B <a href="https:[^"]*">C<\/a>/,
    declarations: INTERFACE,
  });
  expect(teamsOf(await played(course, 1))).toEqual(["T11", "T12"]);
  expect((await course.call("staff", "GET /api/tournaments/1/grades")).bytes.toString()).toMatch(
    /^T11,.*ranked$/m,
  );

  await course.call("staff", "PUT /api/tournaments/1/published", { published: true });
  const cardsSeenBy = async (who: string) =>
    cardsIn(JSON.stringify(await course.get(who, "/api/tournaments/1/games/1")));
  expect([await cardsSeenBy("T11"), await cardsSeenBy("staff")]).toEqual([2, 4]);
  expect((await course.call("T11", "GET /api/tournaments/1/report")).bytes.toString()).not.toMatch(
    /\[700\d, ?700\d\]/,
  );
});

test("the starter carries the game, so qualify at home agrees with the server", async () => {
  const { course } = await begin();
  const files = unzipSync((await course.call("T11", "GET /api/teams/T11/starter.zip")).bytes);
  const illegal = showing("hand[0] === 7003 ? 0 : hand[0]");
  const home = folder({ ...files, "T11/T11.ts": illegal });
  const config = join(home, "T11/course.json");
  const [atHome] = (await qualify(dirname(config), { config })).teams;
  expect((await check(dirname(config))).diagnostics).toMatchObject([
    { advice: /add --config .*course\.json/ },
  ]);
  const onServer = await course.verdict(await course.upload("T11", illegal));
  expect(atHome).toMatchObject({ qualified: false, scenarios: [{ fault: { kind: "illegal-play" } }] });
  expect(onServer).toMatchObject({ status: "failed", scenarios: [{ fault: atHome.scenarios[0].fault }] });
  expect(cardsIn(JSON.stringify(onServer))).toBe(2);
});

test("mended rules qualify the entered uploads again, and an earlier tournament keeps its own", async () => {
  const { course, restart } = await begin();
  const before = await played(course, 1);
  const firstGame = await course.get("staff", "/api/tournaments/1/games/1");

  const mended = await restart({ "game.ts": replacing("among: hand", "among: [Math.min(...hand)]", RULES) });
  await mended.call("staff", "PUT /api/settings", { house: ["house:random"] });
  expect((await played(mended, 2)).result).toMatchObject({ excluded: [{ team: "T11" }] });
  expect(await mended.verdict(1)).toMatchObject({ status: "failed" });
  expect(JSON.stringify(await mended.get("staff", "/api/audit"))).toMatch(/High Card has new rules/);
  expect([(await mended.ending(1)).result, await mended.get("staff", "/api/tournaments/1/games/1")]).toEqual([
    before.result,
    firstGame,
  ]);
  expect((await restart()).service.course.game.hash).toBe(mended.service.course.game.hash);
});

test("new prose keeps every verdict, and a new routine has the uploads compiled again", async () => {
  const { restart } = await begin();
  const reworded = await restart({ "rules.md": "# Clearer" });
  expect(await reworded.get("staff", "/api/submissions/1")).toMatchObject({ status: "qualified" });
  expect(JSON.stringify(await reworded.get("staff", "/api/audit"))).toMatch(/but not in its rules/);

  const widened = await restart({
    "HighCardParam.ts": replacing("{\n", "{\n  End(): void;\n", INTERFACE),
    "starter.ts": `${LOWEST}export function End() {}`,
  });
  expect(await widened.verdict(1)).toMatchObject({ status: "rejected", diagnostics: [{ message: /End/ }] });
});

test.each([
  ["another game", replacing("high-card", "low-card", RULES), /plays high-card/],
  ["a mend with a mistake", rulesWith({ play: "Math.random();" }), /game\.ts:\d+.*Math\.random/],
])("%s is refused, and the course stays as it was", async (_name, source, message) => {
  const { course, restart } = await begin();
  await expect(restart({ "game.ts": source })).rejects.toThrow(message);
  const again = await restart();
  expect(again.service.course.game.hash).toBe(course.service.course.game.hash);
  expect(await again.get("staff", "/api/submissions/1")).toMatchObject({ status: "qualified" });
});

test("settings on which the game cannot be played are refused", async () => {
  const parts = "rules: z.object({ spare: z.int().default(0) }),";
  const source = rulesWith({ top: 'import { z } from "zod";', parts, deal: "deck.splice(0, rules.spare);" });
  const course = await serveCourse({
    game: await ownGame({ "game.ts": replacing("seats, random", "seats, random, rules", source) }),
  });
  onTestFinished(course.close);
  expect(await course.call("staff", "PUT /api/settings", { rules: { spare: 2 } })).toMatchObject({
    status: 400,
    json: { message: /cannot be played on these settings.*no legal choice/ },
  });
});

test("a mistake that only a team's play brings out fails the tournament, and excludes nobody", async () => {
  const play = `const choice = { seat: 1, routine: "Show", args: [[1, 3, 2]], among: [1, 3, 2] };
    for (let n = 0; 3 === (yield* choose(table, choice)); n++) if (n > 20) throw new Error("rare");`;
  const { course } = await begin({ "game.ts": rulesWith({ play }) });
  expect(await played(course, 1)).toMatchObject({ status: "failed", error: /game\.ts:\d+.*rare/ });
});
