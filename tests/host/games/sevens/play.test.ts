import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { CallRecord } from "../../../../host/engine/game.js";
import { times } from "../../../../host/base/lists.js";
import { Random } from "../../../../host/engine/public/random.js";
import { sevens } from "../../../support/built-in.js";
import type { Deal, Play } from "../../../../host/games/sevens/types.js";
import { drive } from "../../../../host/engine/drivers.js";
import { referee } from "../../../../host/engine/referee.js";
import { randomSeat } from "../../../../host/engine/seeds.js";
import type { Seat } from "../../../../host/engine/types.js";

function playOut(deal: Deal, seats: Seat[] = times(deal.seats, (index) => randomSeat("s", index + 1))) {
  const calls: CallRecord[] = [];
  const outcome = drive(referee({ game: sevens, deal, seats: deal.seats, calls }), seats);
  const told = (seat: number, routine: string) =>
    calls.filter((call) => call.seat === seat && call.routine === routine).map(({ args }) => args);
  return { calls, outcome, told };
}

const dealOf = (seats: number, rules: object = {}, seed = "s") =>
  sevens.deal(sevens.rulesSchema.parse(rules), seats, new Random(seed));

/** Follows a game from its calls alone, sharing no code with the rules, and checks all that players are promised. */
function audit(deal: Deal) {
  const { calls, outcome, told } = playOut(deal);
  const { GameSpecialNum, GameNumRepBase, ...limits } = deal.constants;
  const [values, suits, dealt] = [new Map<string, number[]>(), new Map<string, string>(), new Set<string>()];
  const hands = times(deal.seats, () => new Set<string>());
  const points = times(deal.seats, () => 0);
  let [rewards, total, turns] = [[] as number[], 0, 0];

  for (const { seat, routine, args, result } of calls) {
    const [symbol, suit, value] = args as [string, string, number];
    if (routine === "DealToPlayer") hands[seat - 1].add(symbol + suit);
    if (routine === "DealToPlayer" || (routine === "DealToTable" && seat === 1)) {
      expect(dealt.has(symbol + suit)).toBe(false);
      dealt.add(symbol + suit);
    }
    if (seat === 1 && routine === "DealToTable") total += value;
    if (seat === 1 && routine === "InitRewardPoints") rewards = args as number[];
    if (seat === 1 && routine === "InitSuitColor") suits.set(symbol, suit);
    if (seat === 1 && routine === "InitScoreValues") {
      expect(turns === 0 || values.has(symbol)).toBe(true);
      values.set(symbol, args.slice(1) as number[]);
    }
    if (routine !== "PlayCard") continue;

    const play = result as Play;
    expect(seat).toBe((turns++ % deal.seats) + 1);
    expect(hands[seat - 1].delete(play.CardSymbol + play.CardSuit)).toBe(true);
    expect(suits.has(play.CardSuit) && values.get(play.CardSymbol)?.includes(play.ScoreValue)).toBe(true);
    total += play.ScoreValue;
    const which =
      Number(total % GameSpecialNum === 0) +
      2 * Number(total.toString(GameNumRepBase).includes(`${GameSpecialNum}`));
    expect([play.TableScore, play.Reward, Math.abs(total) <= 6000]).toEqual([
      total,
      [0, ...rewards][which],
      true,
    ]);
    points[seat - 1] += play.Reward;
  }

  expect([hands.flatMap((hand) => [...hand]), turns % deal.seats, outcome.points]).toEqual([[], 0, points]);
  expect(told(1, "DealToTable").length).toBeGreaterThan(0);
  expect([...values.values()].flat().every((value) => Math.abs(value) <= 20)).toBe(true);
  expect(
    deal.seats <= limits.MaxNumPlayers &&
      values.size <= limits.MaxNumSymbols &&
      suits.size <= limits.MaxNumSuits,
  ).toBe(true);
  expect(new Set(suits.values()).size <= limits.MaxNumColors && GameSpecialNum < GameNumRepBase).toBe(true);
  for (let seat = 1; seat <= deal.seats; seat++) {
    expect(calls.find((call) => call.seat === seat)).toEqual({
      seat,
      routine: "InitGame",
      args: [deal.seats, seat],
    });
    expect(told(seat, "InformPlay").length).toBe(deal.informSelf ? turns : turns - turns / deal.seats);
    for (const routine of ["InitScoreValues", "InitSuitColor", "InitRewardPoints", "DealToTable"]) {
      expect(JSON.stringify(told(seat, routine))).toBe(JSON.stringify(told(1, routine)));
    }
  }
}

test("games under any settings keep the rules", () => {
  const rules = fc.record(
    {
      symbols: fc.constant("random"),
      rewards: fc.constant("random"),
      tableCards: fc.integer({ min: 1, max: 14 }),
      handSize: fc.integer({ min: 1, max: 2 }),
      informSelf: fc.boolean(),
      order: fc.constantFrom("values-first", "cards-first", "mixed"),
      duringPlay: fc.subarray(["cards-to-hands", "cards-to-table", "values", "rewards"]),
      GameSpecialNum: fc.integer({ min: 2, max: 7 }),
      GameNumRepBase: fc.integer({ min: 8, max: 16 }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 19 }), rules, fc.string(), (...args) => audit(dealOf(...args))),
  );
});

test.each(sevens.scenarios)(
  "the trials of $name keep the rules, and so does their smallest form",
  (scenario) => {
    for (let index = 0; index < scenario.games; index++) {
      let trial = scenario.trial(index, new Random("audit", index));
      audit(trial.deal);
      for (let [smaller] = sevens.shrink(trial); smaller; [smaller] = sevens.shrink(trial)) trial = smaller;
      audit(trial.deal);
    }
  },
);

describe("the dealer", () => {
  test.each([
    [2, 25],
    [3, 17],
    [4, 12],
    [9, 5],
    [19, 2],
  ])("gives %i players %i cards each, and the table one", (seats, cards) => {
    const { told } = playOut(dealOf(seats));
    expect([told(seats, "DealToPlayer").length, told(1, "DealToTable").length]).toEqual([cards, 1]);
  });

  test("counts a table card at either of its values", () => {
    const counted = times(
      20,
      (n) => playOut(dealOf(2, { symbols: { x: [3, -4] } }, `${n}`)).told(1, "DealToTable")[0][2],
    );
    expect(new Set(counted)).toEqual(new Set([3, -4]));
  });

  test("draws values and rewards for each deal when asked to", () => {
    const announced = (seed: string) =>
      playOut(dealOf(2, { symbols: "random", rewards: "random" }, seed)).told;
    for (const routine of ["InitScoreValues", "InitRewardPoints"])
      expect(announced("a")(1, routine)).not.toEqual(announced("b")(1, routine));
    expect(announced("a")(1, "InitScoreValues")).toHaveLength(13);
  });

  test("deals the same, whatever the order of the keys in the settings", () => {
    expect(dealOf(2, { suits: { x: "B", y: "R" } })).toEqual(dealOf(2, { suits: { y: "R", x: "B" } }));
  });

  test.each([
    ["cards-to-hands", "DealToPlayer"],
    ["cards-to-table", "DealToTable"],
    ["values", "InitScoreValues"],
    ["rewards", "InitRewardPoints"],
  ])("with %s calls %s during play", (variation, routine) => {
    const { calls } = playOut(dealOf(3, { duringPlay: [variation] }));
    const duringPlay = calls.slice(calls.findIndex((call) => call.routine === "PlayCard"));
    expect(new Set(duringPlay.map((call) => call.routine))).toEqual(
      new Set(["PlayCard", "InformPlay", routine]),
    );
  });
});

test("a faulting seat keeps its points, and its stand-in earns nothing", () => {
  const honest = randomSeat("s", 1);
  let requests = 0;
  const failing: Seat = { respond: (request) => (requests++ < 3 ? honest.respond(request) : {}) };
  // Every total is a multiple of 7, so every play earns 5.
  const rules = { symbols: { a: [7, 14], b: [7, 14], c: [7, 14], d: [7, 14] }, rewards: [5, 5, 5] };
  const { outcome, calls } = playOut(dealOf(2, rules), [failing, randomSeat("s", 2)]);
  expect([outcome.points, outcome.ranks]).toEqual([
    [15, 35],
    [2, 1],
  ]);
  const plays = calls.filter(({ seat, routine }) => seat === 1 && routine === "PlayCard");
  expect(plays.map(({ standIn, result }) => (standIn ? "s" : result ? "p" : "-")).join("")).toBe("ppp-ssss");
});
