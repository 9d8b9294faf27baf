import { expect, test } from "vitest";
import { constantsOf } from "../../../../host/games/sevens/dealer.js";
import { STANDARD_RULES } from "../../../../host/games/sevens/rules.js";
import { Turn } from "../../../../host/games/sevens/turn.js";

const turn = new Turn(1, {
  hand: [
    { symbol: "A", suit: "S" },
    { symbol: "z", suit: "H" },
  ],
  total: 6,
  values: new Map([
    ["A", [1, 11]],
    ["z", [0, -6]],
    ["K", [10, 10]],
  ]),
  rewards: [10, -5, 25],
  constants: constantsOf(STANDARD_RULES),
});

const play = (card: string, ScoreValue: number, TableScore: number, Reward: number) => ({
  CardSymbol: card[0],
  CardSuit: card[1],
  ScoreValue,
  TableScore,
  Reward,
});

test.each([play("AS", 1, 7, 25), play("AS", 11, 17, -5), play("zH", 0, 6, 0), play("zH", -6, 0, 10)])(
  "any held card may count either of its values: %j",
  (answer) => {
    expect(turn.judge(answer)).toEqual({ answer });
    expect(turn.decode(() => turn.encode(answer)[0])).toEqual(answer);
  },
);

test("-0 equals 0", () => {
  expect(turn.judge(play("zH", -0, 6, -0))).toEqual({ answer: play("zH", 0, 6, 0) });
  expect(turn.judge(play("zH", -6, -0, 10))).toEqual({ answer: play("zH", -6, 0, 10) });
});

test.each([
  [
    "a card of the deck that is not held",
    play("KS", 10, 16, 0),
    "illegal-play",
    "one of AS zH",
    'symbol "K" and suit "S"',
  ],
  [
    "a symbol in the wrong case",
    play("aS", 1, 7, 25),
    "illegal-play",
    "one of AS zH",
    'symbol "a" and suit "S"',
  ],
  [
    "a held symbol with another card's suit",
    play("AH", 1, 7, 25),
    "illegal-play",
    "one of AS zH",
    'symbol "A" and suit "H"',
  ],
  ["another symbol's value", play("AS", 10, 16, 0), "illegal-play", "ScoreValue 1 or 11", "ScoreValue 10"],
  ["the total before the card", play("AS", 1, 6, 25), "wrong-report", "TableScore 7", "TableScore 6"],
  ["the sum of two rewards", play("AS", 1, 7, 5), "wrong-report", "Reward 25", "Reward 5"],
  ["a punishment that is not owned up to", play("AS", 11, 17, 0), "wrong-report", "Reward -5", "Reward 0"],
])("%s is a fault", (_name, reply, kind, expected, actual) => {
  expect(turn.judge(reply)).toMatchObject({ violation: { kind, expected, actual } });
});

test("a fault can tell the state of the table", () => {
  expect(turn.describeTable()).toMatch(
    /total was 6.*AS \(1 or 11\), zH \(0 or -6\).*7 in base 10.*10 if divisible/,
  );
});
