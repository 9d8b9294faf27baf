import fc from "fast-check";
import { expect, test } from "vitest";
import { OneAmong, SeveralAmong } from "../../../host/engine/listed-questions.js";
import { Random } from "../../../host/engine/public/random.js";

const choice = (among: unknown[]) => ({ seat: 1, routine: "Play", among });
const kindOf = (judgement) => judgement.violation?.kind;

test("an answer is the member that equals it as JSON, whatever the order of its keys", () => {
  const among = [null, { suit: "S", rank: 1 }, [1, 2], 0];
  const question = new OneAmong(choice(among));
  expect(question.judge({ rank: 1, suit: "S", note: undefined }).answer).toBe(among[1]);
  expect([null, -0].map((reply) => question.judge(reply))).toEqual([{ answer: null }, { answer: 0 }]);
  const wrong = [
    { suit: "S" },
    { suit: "S", rank: 1, more: 1 },
    [2, 1],
    { 0: 1, 1: 2, length: 2 },
    "0",
    false,
  ];
  expect(wrong.map((reply) => kindOf(question.judge(reply)))).toEqual(wrong.map(() => "illegal-play"));
  expect(kindOf(question.judge(undefined))).toBe("no-play");
});

test("several are taken in any order, each as often as it is there", () => {
  const question = new SeveralAmong(choice(["a", "b", "a", "c"]), 3);
  expect(question.judge(["c", "a", "a"])).toEqual({ answer: ["a", "a", "c"] });
  const wrong = [["a", "b"], ["a", "b", "c", "a"], ["b", "b", "a"], ["a", "b", "d"], "abc", null];
  expect(wrong.map((reply) => kindOf(question.judge(reply)))).toEqual(wrong.map(() => "illegal-play"));
  expect(question.judge([]).violation.expected).toBe('a list of 3 out of "a", "b", "a" and "c"');
});

test("every legal answer comes back from its journal codes", () => {
  const options = fc.array(fc.jsonValue({ maxDepth: 1 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(options, fc.nat(6), fc.nat(), (among, count, seed) => {
      const several = new SeveralAmong(choice(among), Math.min(count, among.length));
      for (const question of [new OneAmong(choice(among)), several]) {
        const { answer } = question.judge(question.randomAnswer(new Random(seed)));
        const codes = question.encode(answer);
        expect(question.judge(question.decode(() => codes.shift()))).toEqual({ answer });
        expect(codes).toEqual([]);
      }
    }),
  );
});
