import fc from "fast-check";
import { expect, test } from "vitest";
import { sum, times } from "../../../../host/base/lists.js";
import { gamesThrough, seatingsOf } from "../../../../host/contest/gauntlet/gauntlet.js";
import { Scorecard } from "../../../../host/contest/gauntlet/scorecard.js";

const gauntlets = fc.record({
  seed: fc.string(),
  deals: fc.integer({ min: 1, max: 12 }),
  tableSizes: fc.array(fc.integer({ min: 2, max: 9 }), { minLength: 1, maxLength: 4 }),
  field: fc.integer({ min: 1, max: 12 }).map((count) => times(count, (place) => `T${place}`)),
});

test("the candidate takes each seat once, among opponents that repeat only if they must", () => {
  fc.assert(
    fc.property(gauntlets, (gauntlet) => {
      const deals = times(gauntlet.deals, (index) => seatingsOf(gauntlet, index + 1, "own"));
      expect(gamesThrough(gauntlet, gauntlet.deals)).toBe(sum(deals.map(({ length }) => length)));
      for (const seatings of deals) {
        const seats = seatings.length;
        expect(seatings.map((seating) => [seating.length, seating.indexOf("own")])).toEqual(
          times(seats, (seat) => [seats, seat]),
        );
        if (gauntlet.field.length >= seats - 1)
          expect(seatings.map((seating) => new Set(seating).size)).toEqual(Array(seats).fill(seats));
      }
    }),
  );
});

test("only the candidate is scored, and only its own faults count", () => {
  const faultIn = (seat: number) => [
    { seat, afterRequests: 0, fault: { kind: "exception", message: `${seat}` } },
  ];
  const scorecard = new Scorecard(1);
  scorecard.add([
    { ranks: [1, 2], faults: faultIn(2) },
    { ranks: [1, 2], faults: faultIn(2) },
  ]);
  expect([scorecard.score, scorecard.faultTooMany]).toEqual([
    { score: 0.5, low: 0, high: 1, games: 2, faults: 1 },
    undefined,
  ]);
  scorecard.add([{ ranks: [3, 1, 1], faults: faultIn(1) }, { ranks: [1, 1, 1] }, { ranks: [2, 3, 1] }]);
  expect([scorecard.score.score, scorecard.faultTooMany]).toMatchObject([0.5, { deal: 2, seat: 1 }]);
});
