import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { readTiles } from "../../../../host/games/mahjong/notation.js";
import { ClaimQuestion } from "../../../../host/games/mahjong/questions/claim.js";
import { TurnQuestion } from "../../../../host/games/mahjong/questions/turn.js";
import { Random } from "../../../../host/engine/public/random.js";

const sets = [{ kind: "pung", tiles: readTiles("9C 9C 9C"), isConcealed: false }];

function turn({ drawn = "5B", liveTiles = 30 } = {}) {
  const tiles = readTiles("1B 5B 5B 5B 2D 2D 2D 2D EW EW RD");
  return new TurnQuestion(2, { tiles, sets, drawn, kongs: liveTiles > 0 ? ["2D"] : [] }, liveTiles);
}

const [MAHJONG, KONG, PUNG, PASS] = ["mahjong", "kong", "pung", "pass"].map((kind) => ({ kind }));
const chow = (lowest) => ({ kind: "chow", lowest });
const [discard, kong] = ["discard", "kong"].map((kind) => (tile) => ({ kind, tile }));

function offer({ isWallEmpty = false, ...changes } = {}) {
  const tiles = readTiles("6B 7B 8B 8B 1C 2C 3C RD RD GD");
  const usual = { tiles, sets, tile: "8B", from: 1, isRobbing: false, claims: [PUNG, chow("6B"), PASS] };
  return new ClaimQuestion(2, { ...usual, ...changes }, isWallEmpty);
}

test.each([
  [turn(), discard("2B"), "discarded 2B, which it does not hold"],
  [turn(), discard("9C"), "holds only in a declared set"],
  [turn(), kong("5B"), "with 3 concealed, but that takes four"],
  [turn({ liveTiles: 0 }), kong("2D"), "once the live wall is empty"],
  [offer(), MAHJONG, "8B does not complete its hand"],
  [offer(), KONG, "holds 2 and needs 3"],
  [offer({ tile: "6B", claims: [chow("6B"), PASS] }), PUNG, "holds 1 and needs 2"],
  [offer(), chow("8B"), "does not go past 9"],
  [offer(), chow("1C"), "8B is no part of 1C 2C 3C"],
  [offer(), chow("7B"), "does not hold 9B"],
  [offer({ from: 4, claims: [PUNG, PASS] }), chow("6B"), "only the next player may chow"],
  [offer({ tile: "RD", claims: [PUNG, PASS] }), chow("RD"), "dragons make no chows"],
  [offer({ isRobbing: true, claims: [MAHJONG, PASS] }), chow("6B"), "robbed only for Mahjong"],
  [
    offer({ isWallEmpty: true, claims: [MAHJONG, PASS] }),
    PUNG,
    "last discard can be claimed only for Mahjong",
  ],
])("illegal play %# names its rule", (question, reply, rule) => {
  expect(question.judge(reply).violation).toMatchObject({
    kind: "illegal-play",
    message: expect.stringContaining(rule),
  });
});

test.each([
  ...[null, "5B", discard(null), discard("5b"), discard("0B"), { tile: "5B" }, PASS].map((reply) => [
    reply,
    turn(),
  ]),
  ...[null, "pass", [PASS], { kind: "chow" }, chow(6), { kind: "toString" }, discard("8B")].map((reply) => [
    reply,
    offer(),
  ]),
])("%j is no play", (reply, question) => {
  expect(question.judge(reply).violation.kind).toBe("no-play");
});

test("the default is to pass, or to discard the drawn tile, or else the last", () => {
  const questions = [offer(), turn(), turn({ drawn: null })];
  expect(questions.map((question) => question.defaultAnswer())).toEqual([PASS, discard("5B"), discard("RD")]);
});

// Stored journals depend on these numbers.
test.each([
  [
    turn(),
    {
      0: discard("1B"),
      4: discard("5B"),
      19: discard("2D"),
      27: discard("EW"),
      31: discard("RD"),
      53: kong("2D"),
    },
  ],
  [
    offer({ claims: [MAHJONG, KONG, PUNG, chow("6B"), PASS] }),
    { 0: PASS, 1: MAHJONG, 2: KONG, 3: PUNG, 9: chow("6B") },
  ],
])(
  "each legal answer to question %# has its code and is played at random, and no other code is read",
  (question, codes) => {
    for (let code = 0; code < 128; code++) {
      const decode = () => question.decode(() => code);
      if (code in codes) expect([decode(), question.encode(codes[code])]).toEqual([codes[code], [code]]);
      else expect(decode).toThrow(RangeError);
    }
    const random = new Random("answers");
    const played = times(200, () => `${question.encode(question.randomAnswer(random))}`);
    expect(new Set(played)).toEqual(new Set(Object.keys(codes)));
  },
);
