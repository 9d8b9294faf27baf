// A unit test for the starter of any game, made from a real deal: the calls up to the first question, and its answer.
import { groupBy, times } from "../../../base/lists.js";
import { isSameAsJson } from "../../../engine/data.js";
import type { Call, Question } from "../../../engine/game.js";
import { Random } from "../../../engine/public/random.js";
import { type GameSetup, referee } from "../../../engine/referee.js";

const DRAWS = 2000;
/** If each answer that was drawn came this often, no other is likely to be left. */
const OFTEN = 10;

export function sampleTest(setup: GameSetup & { seed: string }, team: string): string {
  const first = referee(setup).next();
  const { notices = [], question } = (first.done ? undefined : first.value[0]) ?? {};
  const body = [
    ...notices.map((call) => `${spelt(call)};`),
    ...(question ? ["", `const answer = ${spelt(question)};`, "", ...checkOf(question, setup)] : []),
  ];
  return `// Copy this file for each situation that you want to keep right. Each file gets a new player, as each game does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as player from "../${team}.ts";

test("the player answers the first question of a game", () => {
${body.map((line) => line && `  ${line}`).join("\n")}
});
`;
}

const spelt = ({ routine, args }: Call): string =>
  `player.${routine}(${args.map((value) => JSON.stringify(value)).join(", ")})`;

function checkOf(question: Question, { seed }: { seed: string }): string[] {
  const legal = legalAnswers(question, new Random(seed));
  if (!legal)
    return [
      "// Too many answers are legal to list them. Say here which one you want.",
      "assert.notEqual(answer, undefined);",
    ];
  return [
    "const legal = [",
    ...legal.map((answer) => `  ${JSON.stringify(answer)},`),
    "];",
    `for (const choice of ${question.count === undefined ? "[answer]" : "answer"}) {`,
    "  const found = legal.find((each) => isDeepStrictEqual(each, choice));",
    "  assert.notEqual(found, undefined, `${JSON.stringify(choice)} is not legal here`);",
    "}",
  ];
}

function legalAnswers(question: Question, random: Random): readonly unknown[] | undefined {
  if (question.among) return question.among;
  const drawn = [
    ...groupBy(
      times(DRAWS, () => question.randomAnswer(random)),
      (answer) => JSON.stringify(answer),
    ).values(),
  ];
  const answers = drawn.map(([answer]) => answer);
  const isComplete =
    drawn.every(({ length }) => length >= OFTEN) &&
    answers.some((answer) => isSameAsJson(answer, question.defaultAnswer()));
  return isComplete ? answers : undefined;
}
