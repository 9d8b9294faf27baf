// What `test-game` finds, each with its place.
import { expect, test } from "vitest";
import { testExamples } from "../../../../host/contest/game-test/examples.js";
import { testHousePlayers } from "../../../../host/contest/game-test/house.js";
import { testRules, testScenarios } from "../../../../host/contest/game-test/rules.js";
import { seatAdvantage } from "../../../../host/contest/game-test/seat-advantage.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { built, ownGame, RULES, rulesWith, showing } from "../../../support/own-game.js";
import { lineOf, replacing } from "../../../support/players.js";
import { testJob } from "../../../support/pool.js";

async function mistakeOf(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    if (!error.mistake) throw error;
    return error.mistake;
  }
}

const mistakeIn = (source: string) =>
  mistakeOf(async () => {
    const game = await ownGame({ "game.ts": source });
    testRules(game, parseSettings(game, {}), "s");
    testScenarios(game, parseSettings(game, {}), "s");
  });

const [DEAL, PLAY] = ["/* deal */", "/* play */"].map((marker) => lineOf(RULES, marker));
const asking = (choice: string) =>
  `yield* choose(table, { seat: 1, routine: "Show", args: [[]], ${choice} });`;

test("a sound game has none", async () => {
  expect(await mistakeIn(RULES)).toBeUndefined();
});

test.each([
  ["chance in the deal", { deal: "deck.sort(() => Math.random());" }, DEAL, /Math\.random/],
  ["the clock", { play: "new Date();" }, PLAY, /the clock/],
  ["a deal that play changes", { play: "hands[0].pop();" }, PLAY, /changes its deal/],
  ["a deal that is not data", { deal: "return { hands: new Map() };" }, DEAL - 2, /class Map/],
  ["a throw", { play: "hands[9].length;" }, PLAY, /throws TypeError/],
  ["a loop without end", { play: "while (hands) {}" }, PLAY, /never ends/],
  ["questions without end", { play: `for (;;) ${asking("among: [1]")}` }, PLAY, /never ends.*questions/],
  ["notifications without end", { play: 'for (;;) table.tell(1, "Start", 1);' }, PLAY, /never ends/],
  [
    "an end that only chance brings",
    { play: `while (2 !== (${asking("among: [1, 2]").slice(0, -1)}));` },
    PLAY,
    /never ends/,
  ],
  ["no legal choice", { play: asking("among: []") }, PLAY, /no legal choice/],
  ["too few choices", { play: asking("among: [1], count: 2") }, PLAY, /"count" is 2, and "among" has 1/],
  [
    "a choice of another type",
    { play: asking('among: ["1"]') },
    PLAY,
    /"1", which is not of the type number/,
  ],
  ["too few points", { play: "return [1];" }, PLAY - 2, /as 2 numbers.*returns \[1\]/],
  ["points that are no numbers", { play: "return hands.map(() => NaN);" }, PLAY - 2, /returns \[NaN, NaN\]/],
  [
    "an unknown routine",
    { play: 'table.tell(1, "Begin");' },
    PLAY,
    /no routine "Begin"\. It has Start and Show/,
  ],
  ["an argument too many", { play: 'table.tell(1, "Start", 1, 2);' }, PLAY, /2 arguments.*takes 1/],
  ["a missing argument", { play: 'table.tell(1, "Start");' }, PLAY, /seat of Start is undefined/],
  ["a question that is told", { play: 'table.tell(1, "Show", []);' }, PLAY, /ask for it with choose/],
  ["seat 0", { play: 'table.tell(0, "Start", 0);' }, PLAY, /no seat 0/],
  [
    "state that deal keeps",
    { top: "let n = 0;", deal: "deck[0] = n++;" },
    DEAL - 2,
    /same seed gives two deals/,
  ],
  ["state that play keeps", { top: "let n = 0;", play: 'table.tell(1, "Start", n++);' }, PLAY, /once, and/],
  [
    "state that only the first game sets",
    {
      top: "let first;",
      play: 'table.tell(1, "Start", (first ??= hands.flat().reduce((n, card) => 7 * n + card)));',
    },
    PLAY,
    /outside the deal/,
  ],
])("%s is found, with its line and seed", async (_name, code, line, message) => {
  expect(await mistakeIn(rulesWith(code))).toEqual({ file: "game.ts", line, message, seed: /^s\/\d+$/ });
});

test.each([
  ["chance on loading", rulesWith({ top: "Math.random();" }), /Math\.random/],
  ["no definition", "export default 1;", /export default defineGame/],
  ["a name with a path in it", replacing("high-card", "../x", RULES), /letters, digits and hyphens/],
  ["one seat", replacing("min: 2", "min: 1", RULES), /seats must be/],
  [
    "rules with no default",
    rulesWith({ top: 'import { z } from "zod";', parts: "rules: z.object({ n: z.number() })," }),
    /n has none/,
  ],
  ["an unknown computer", rulesWith({ parts: 'live: { computer: "best" },' }), /not a house player/],
  [
    "an unknown open question",
    rulesWith({ parts: 'live: { openQuestions: ["Start"] },' }),
    /"Start", which is not a routine that answers/,
  ],
  [
    "a hand record that lacks cells",
    rulesWith({
      parts: 'handRecord: () => ({ opening: [], columns: ["A"], lines: [{ seat: 1, cells: [] }] }),',
    }),
    /a cell for each column/,
  ],
  [
    "a scenario that cannot be played",
    rulesWith({
      parts:
        'scenarios: [{ name: "odd", summary: "", games: 1, trial: () => ({ deal: { hands: [[], []] }, seats: 2, seat: 1 }) }],',
    }),
    /no legal choice.*trial 1 of the scenario "odd"/,
  ],
])("%s is found", async (_name, source, message) => {
  expect(await mistakeIn(source)).toMatchObject({ message });
});

const OWN_QUESTION = `import { ask } from "cardroom/game";
const question = {
  seat: 1, routine: "Show", args: [[]], describeTable: () => "",
  judge: (reply) => [1, 2].includes(reply) ? { answer: reply } : { violation: { message: "overbid" } },
  defaultAnswer: () => 1,
  randomAnswer: (random) => random.between(1, 2),
  encode: (answer) => [answer - 1],
  decode: (next) => next() + 1,
};`;

test.each([
  ["defaultAnswer", "() => 1", "() => 0", /defaultAnswer of Show is illegal: the player overbid/],
  ["encode", "answer - 1", "answer - 2", /encode makes it \[-1\]/],
  ["encode", "[1, 2].includes(reply)", "reply >= 1", /judge accepts 1\.5 for Show/],
  ["decode", "next() + 1", "next()", /decode reads 1 of those as 0/],
])("a question's own %s is named where %s becomes %s", async (part, from, to, message) => {
  const source = rulesWith({ top: replacing(from, to, OWN_QUESTION), play: "yield* ask(question);" });
  expect(await mistakeIn(source)).toMatchObject({ line: lineOf(source, `${part}:`), message });
});

test("a mistake says how it was brought out, where random players would not", async () => {
  const parts = "handRecord(deal, calls) { if (calls.some((call) => call.standIn)) throw 1; },";
  expect((await mistakeIn(rulesWith({ parts }))).message).toMatch(
    /throws 1\. \(The seats were made to fault/,
  );
});

test.each([
  [
    "an illegal starter",
    "starter.ts",
    showing("hand[0] + 9"),
    /The starter does not qualify.*which it may not/,
  ],
  [
    "a house player that throws",
    "house/odd.ts",
    showing("(hand as never[][])[9][0]"),
    /house:odd does not qualify/,
  ],
])("%s is found", async (_name, file, source, message) => {
  const job = await testJob({}, await ownGame({ [file]: source }));
  const mistake = await mistakeOf(() => job.pool.withShare(job, (share) => testHousePlayers(job, share)));
  expect(mistake).toMatchObject({ file, line: expect.any(Number), message, seed: expect.any(String) });
});

test.each([
  ["answers: [[7002], [7003]], points: [2, 3]", undefined],
  ["answers: [[7002], [7003]], points: [2, 4]", /should be \[2, 4\], but are \[2, 3\]/],
  ["answers: [[1], []], faults: [1]", undefined],
  ["answers: [[1], []]", /seat 1 faults/],
  ["answers: [[], []], faults: [2]", /seat 2 should fault/],
  ["answers: [[7001, 7002], []]", /before seat 1 has given all/],
])("an example with %s", async (example, problem) => {
  const source = `export default [{ name: "x", deal: { hands: [[7001, 7002], [7003, 7004]] }, ${example} }];`;
  const { tests } = await built({ "a.test.ts": source }, { checksTypes: false });
  const game = await ownGame();
  expect(await mistakeOf(() => testExamples(game, "a.test.ts", tests["a.test.ts"]))).toEqual(
    problem && { file: "a.test.ts", line: 1, message: problem },
  );
});

test("a seat's advantage is measured", async () => {
  const game = await ownGame({
    "game.ts": replacing("(card) => card % 10", "(card, index) => (index ? card : 0)", RULES),
  });
  const [{ scores }] = seatAdvantage(game, parseSettings(game, { tableSizes: [3] }), "s");
  expect(scores.map(({ score }) => score)).toEqual([0, expect.closeTo(0.75, 1), expect.closeTo(0.75, 1)]);
});
