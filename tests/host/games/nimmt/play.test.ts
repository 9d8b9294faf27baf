import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum, times } from "../../../../host/base/lists.js";
import { constantsOf, facesOf, roundFrom } from "../../../../host/games/nimmt/dealer.js";
import simple from "../../../../host/games/nimmt/house/simple.js";
import { nimmt } from "../../../support/built-in.js";
import { STANDARD_RULES } from "../../../../host/games/nimmt/rules.js";
import type { Card, GameEvent } from "../../../../host/games/nimmt/types.js";
import { Random } from "../../../../host/engine/public/random.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { expectGolden, playOut, randomSeats, seatOf } from "../../../support/games.js";

const FACES = facesOf(STANDARD_RULES);
const card = (face: number) => ({ face, bulls: 2 + (face % 6) });

/** Simple players, or changed ones, play these rounds. A face bears 2 bulls more than its remainder by 6. */
function playRounds(
  rounds: { stacks: number[][]; hands: number[][] }[],
  changes: object[] = [],
  BullLimit = 66,
) {
  const constants = { ...constantsOf(STANDARD_RULES), HandSize: rounds[0].hands[0].length, BullLimit };
  const deal = { constants, bulls: FACES.map((face) => card(face).bulls), rounds };
  const seats = rounds[0].hands.map((_, index) => seatOf({ ...simple(), ...changes[index] }));
  const { calls, outcome } = playOut(nimmt, deal, seats);
  const asked = (routine: string) => calls.filter((call) => call.routine === routine);
  const lastStacks = (asked("TakeTurn").at(-1)?.args[0] as { face: number }[][]).map((stack) =>
    stack.map(({ face }) => face),
  );
  return { ...outcome, calls, asked, lastStacks };
}

test.each([
  [2, 3, [78, 0]],
  [3, 2, [76, 0, 0]],
  [4, 2, [100, 0, 0, 0]],
  [5, 2, [56, 0, 0, 0, 80]],
])("the course's known answer for %i simple players", (seats, rounds, bulls) => {
  const deal = {
    constants: constantsOf(STANDARD_RULES),
    bulls: FACES.map(() => 2),
    rounds: times(STANDARD_RULES.rounds, () => roundFrom(FACES, STANDARD_RULES, seats)),
  };
  const { calls, outcome } = playOut(
    nimmt,
    deal,
    times(seats, () => seatOf(simple())),
  );
  expect(outcome.points).toEqual(bulls);
  expect(calls.filter(({ routine, seat }) => routine === "StartRound" && seat === 1)).toHaveLength(rounds);
});

describe("a turn", () => {
  test("places the cards in rising order, each on the nearest top below it", () => {
    const { lastStacks } = playRounds([
      {
        stacks: [[50], [10], [30], [90]],
        hands: [
          [35, 1],
          [33, 2],
          [89, 3],
        ],
      },
    ]);
    expect(lastStacks).toEqual([[50, 89], [10], [30, 33, 35], [90]]);
  });

  test("charges the sixth card for the five before it, and not the fifth", () => {
    const stacks = [[6, 12, 18, 24], [70], [80], [90]];
    const { points, asked } = playRounds([{ stacks, hands: [[41], [31], [42]] }]);
    expect([points, asked("ChooseStack")]).toEqual([[2 + 2 + 2 + 2 + 3, 0, 0], []]);
  });

  test("lets a card below every top take any stack, which the next card may then join", () => {
    const dearest = { ChooseStack: (stacks: unknown[]) => stacks[1] };
    const rounds = [
      {
        stacks: [[60], [71, 77], [80], [90]],
        hands: [
          [5, 3],
          [20, 4],
        ],
      },
    ];
    const { asked, lastStacks, points } = playRounds(rounds, [dearest]);
    expect(lastStacks).toEqual([[60], [5, 20], [80], [90]]);
    expect(asked("ChooseStack").map(({ seat }) => seat)).toEqual([1, 1]);
    expect(points).toEqual([14 + 7 + 4, 0]);
  });
});

test("the game ends after the round in which someone reaches the limit, and the fewest bulls win", () => {
  const round = { stacks: [[60], [71], [80], [90]], hands: [[5], [100], [101]] };
  expect(
    playRounds(
      times(9, () => round),
      [],
      6,
    ),
  ).toMatchObject({ points: [6, 0, 0], ranks: [3, 1, 1] });
  expect(
    playRounds(
      times(9, () => round),
      [],
      7,
    ).points,
  ).toEqual([8, 0, 0]);
});

describe("a fault", () => {
  const round = {
    stacks: [[60], [71, 77], [80], [90]],
    hands: [
      [5, 4],
      [100, 101],
    ],
  };

  test.each([
    ["TakeTurn", card(100), "illegal-play", /played card 100, which it does not hold/],
    ["TakeTurn", { face: 5, bulls: 2 }, "illegal-play", /card 5 with 2 bulls, but its card 5 bears 7/],
    ["TakeTurn", 5, "no-play", /returned 5 instead of a card/],
    ["TakeTurn", { face: "5", bulls: 7 }, "no-play", /instead of a card/],
    ["ChooseStack", 0, "no-play", /returned 0 instead of a stack/],
    ["ChooseStack", card(60), "no-play", /instead of a stack/],
    ["ChooseStack", [], "illegal-play", /not on the table/],
    ["ChooseStack", [card(61)], "illegal-play", /not on the table/],
    ["ChooseStack", [card(77)], "illegal-play", /stack 2, but not as it lies/],
    ["ChooseStack", [card(77), card(71)], "illegal-play", /stack 2, but not as it lies/],
  ])("%s returning %j is %s", (routine, answer, kind, message) => {
    const { faults } = playRounds([round], [{ [routine]: () => answer }]);
    expect(faults).toMatchObject([{ seat: 1, fault: { kind, message, routine } }]);
  });

  test("keeps the seat's bulls, and its stand-in's only bring the end nearer", () => {
    const player = simple();
    const once = {
      ...player,
      TakeTurn: (stacks) => (stacks[0][0].face === 60 ? player.TakeTurn(stacks) : null),
    };
    const { points, ranks, asked } = playRounds(
      times(9, () => round),
      [once],
      8,
    );
    expect([points, ranks]).toEqual([
      [2, 0],
      [2, 1],
    ]);
    expect(asked("StartRound").map(({ standIn }) => standIn)).toEqual([
      undefined,
      undefined,
      true,
      undefined,
    ]);
  });
});

describe("any standard game", () => {
  const games = fc
    .record({ seed: fc.string(), seats: fc.integer({ min: 2, max: 10 }) })
    .map(({ seed, seats }) => {
      const deal = nimmt.deal(STANDARD_RULES, seats, new Random(seed));
      return { deal, seats, ...playOut(nimmt, deal, randomSeats(seats, seed)) };
    });

  test("deals different cards with 2 to 7 bulls, and ends by the limit in the first round that reaches it", () => {
    fc.assert(
      fc.property(games, ({ deal, seats, calls, outcome }) => {
        for (const { stacks, hands } of deal.rounds)
          expect(new Set([...stacks, ...hands].flat()).size).toBe(4 + 10 * seats);
        expect([...new Set(deal.bulls)].sort()).toEqual([2, 3, 4, 5, 6, 7]);
        const events = nimmt.handRecord(deal, calls).positions as GameEvent[];
        const placings = (list: GameEvent[]) => list.filter((event) => event.kind === "place");
        const earlier = placings(
          events.slice(
            0,
            events.findLastIndex(({ kind }) => kind === "round"),
          ),
        );
        expect(earlier.every(({ points }) => points < 66)).toBe(true);
        expect(Math.max(...outcome.points)).toBeGreaterThanOrEqual(66);
        expect(sum(placings(events).map(({ taking }) => taking?.bulls ?? 0))).toBe(sum(outcome.points));
      }),
      { numRuns: 40 },
    );
  });

  test("shows no seat a card that another still holds, or has only just chosen", () => {
    fc.assert(
      fc.property(games, ({ calls, seats }) => {
        const hidden = new Map<number, number>();
        const shownEarly: number[] = [];
        const chosen: number[] = [];
        for (const { seat, routine, args, result } of calls) {
          const faces = (args.flat(2) as Card[]).map(({ face }) => face);
          if (routine === "StartRound") for (const face of faces) hidden.set(face, seat);
          else shownEarly.push(...faces.filter((face) => hidden.has(face)));
          if (routine === "TakeTurn" && chosen.push((result as Card).face) === seats)
            for (const face of chosen.splice(0)) hidden.delete(face);
        }
        expect(shownEarly).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  [{ bulls: [7, 2] }, /rules\.bulls must have the smaller number first/],
  [{ cards: 23 }, /rules\.cards must be at least 24/],
  [{ handSize: 0 }, /rules\.handSize must be a whole number from 1 to 50/],
])("the rules %j are refused", (rules, message) => {
  expect(() => parseSettings(nimmt, { rules })).toThrow(message);
});

test("a smaller deck seats fewer", () => {
  expect(parseSettings(nimmt, { rules: { cards: 44 } }).tableSizes).toEqual([2, 3, 4]);
});

// A change here changes recorded runs, and needs a new `rulesVersion`.
test.each([
  ["standard", {}, 0],
  ["fault", { handSize: 6, rounds: 2 }, 1],
])("the golden %s game", async (seed, rules, faults) => {
  const deal = dealFromSeed(nimmt, nimmt.rulesSchema.parse(rules), 3, seed);
  const seats = randomSeats(3, seed);
  if (faults) seats[1] = seatOf({ ...simple(), ChooseStack: () => 0 });
  expect((await expectGolden(nimmt, seed, deal, seats)).faults).toHaveLength(faults);
});
