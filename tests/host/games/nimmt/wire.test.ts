import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { STANDARD_RULES } from "../../../../host/games/nimmt/rules.js";
import { wire } from "../../../../host/games/nimmt/wire.js";
import type { Heard } from "../../../../host/engine/public/wire.js";

const HAND = times(10, (index) => [index + 96, 2 + (index % 6)]);
const DECK = [
  [[1, 2]],
  [
    [5, 3],
    [9, 7],
  ],
  [[20, 4]],
  [[105, 5]],
];
const MESSAGES = { R: ["start-round", HAND], T: ["take-turn", DECK], C: ["choose", DECK], x: ["pass"] };

/** For each message: "+" if the player gets it, "F" if it is answered with false, and "." if with nothing. */
function verdicts(messages: unknown[]) {
  const listener = wire.newListener();
  const heard = messages.map((message) => listener.hear(message));
  return heard.map((each) => ("call" in each ? "+" : each.reply === false ? "F" : ".")).join("");
}

test.each([
  ["RTCTCT", "++++++"],
  ["TCR", "FF+"],
  ["RCT", "+F+"],
  ["RRT", "+F+"],
  ["RTCC", "+++F"],
  ["RTxC", "++.+"],
  ["RTRC", "++F+"],
  ["RTTTTTTTTTRTR", "++++++++++F++"],
  ["RTTTTTTTTTTTCCRC", "+++++++++++F+F+F"],
  ["RTTTTTTTTTTRC", "++++++++++++F"],
])("the order %s gets %s", (order, expected) => {
  expect(verdicts(Array.from(order, (letter) => MESSAGES[letter]))).toBe(expected);
});

test.each(
  [
    null,
    "take-turn",
    ["take-turn"],
    ["take-turn", DECK, 1],
    ["take-turn", DECK.slice(1)],
    ["take-turn", [...DECK, [[7, 7]]]],
    ...[
      [],
      times(6, (face) => [face + 1, 2]),
      [[0, 2]],
      [[106, 2]],
      [[1, 1]],
      [[1, 8]],
      [[1.5, 2]],
      [["1", 2]],
      [[1, 2, 3]],
      [1, 2],
    ].map((stack) => ["take-turn", DECK.with(0, stack as never)]),
    ["start-round", HAND.slice(1)],
    ["start-round", DECK],
  ].map((message) => [message]),
)("%j has no form, so it gets no reply", (message) => {
  expect(verdicts([MESSAGES.R, message, MESSAGES.T])).toBe("+.+");
});

test("each end reads what the other writes", () => {
  const listener = wire.newListener();
  const stack = [
    { face: 5, bulls: 3 },
    { face: 9, bulls: 7 },
  ];
  for (const [message, answer, sent] of [
    [MESSAGES.R, true, true],
    [MESSAGES.T, { face: 96, bulls: 2 }, [96, 2]],
    [MESSAGES.C, stack, DECK[1]],
  ]) {
    const { call, replyWith } = listener.hear(message) as Heard;
    const exchange = wire.exchangeOf(call);
    expect([exchange.message, replyWith?.(answer), exchange.reply?.read(sent)]).toEqual([
      message,
      sent,
      { answer },
    ]);
    expect(exchange.reply?.read(false)).toBeUndefined();
  }
});

test.each([
  [{ bullLimit: 20, cards: 105, stackHeight: 3 }, undefined],
  [{ handSize: 9 }, /10 cards/],
  [{ stacks: 5 }, /4 stacks/],
  [{ stackHeight: 6 }, /at most 5/],
  [{ cards: 106 }, /at most 105/],
  [{ bulls: [1, 7] }, /2 to 7/],
])("the protocol's objection to %j is %s", (changes, objection) => {
  expect(wire.objection?.({ ...STANDARD_RULES, ...changes } as never)).toEqual(objection);
});
