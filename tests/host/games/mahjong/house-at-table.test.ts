import { expect, test, vi } from "vitest";
import simple from "../../../../host/games/mahjong/house/simple.js";
import strong from "../../../../host/games/mahjong/house/strong.js";
import { mahjong } from "../../../support/built-in.js";
import * as starter from "../../../../host/games/mahjong/starter.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { playOut, randomSeats, seatOf } from "../../../support/games.js";

const dealOf = (hands: number) => dealFromSeed(mahjong, { limit: 1000, hands }, 4, "house");

test.each([
  ["strong", strong],
  ["simple", simple],
])("a newly loaded %s player, told only the hand so far, answers as the one that sat there", (_, make) => {
  const seats = [...[make(), make(), simple()].map(seatOf), ...randomSeats(1, "newcomer")];
  const { calls, outcome } = playOut(mahjong, dealOf(3), seats);
  expect(outcome.faults).toEqual([]);

  let notices = [];
  let questions = 0;
  for (const { routine, args, result } of calls.filter(({ seat }) => seat === 1)) {
    if (routine === "StartHand") notices = [];
    if (result === undefined) {
      notices.push({ routine, args });
      continue;
    }
    const newcomer = make();
    for (const notice of notices) newcomer[notice.routine](...notice.args);
    expect(newcomer[routine](...args)).toEqual(result);
    questions++;
  }
  expect(questions).toBeGreaterThan(5);
});

test("the starter plays legally, and wins a hand", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const { outcome } = playOut(mahjong, dealOf(12), randomSeats(4, "starter").with(0, seatOf(starter)));
  expect(outcome.faults).toEqual([]);
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/^Mahjong! I scored \d+/));
  log.mockRestore();
});
