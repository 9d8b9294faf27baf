import fc from "fast-check";
import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { Schedule, type SchedulePlan } from "../../../../host/contest/tournament/schedule.js";

const plans = fc.integer({ min: 2, max: 12 }).chain((teams) =>
  fc.record({
    seed: fc.string(),
    deals: fc.integer({ min: 1, max: 24 }),
    largestBlock: fc.integer({ min: 1, max: 9 }),
    tableSizes: fc.array(fc.integer({ min: 2, max: teams }), { minLength: 1, maxLength: 4 }),
    teams: fc.constant(teams),
  }),
);

function gamesOf(plan: SchedulePlan) {
  const schedule = new Schedule(plan);
  return [...schedule.batches()].flatMap((batch, batchIndex) =>
    schedule.seatings(batch).map(({ players: seating, substitutes = [] }, position) => {
      const deal = batch.firstDeal + position;
      return {
        seating,
        substitutes,
        deal,
        batch: batchIndex,
        position,
        number: schedule.gameNumber(deal, batch.rotation),
      };
    }),
  );
}

test("every team holds every hand of every deal once, and never meets itself", () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const games = gamesOf(plan);
      for (let deal = 1; deal <= plan.deals; deal++) {
        const seatings = games.filter((game) => game.deal === deal).map(({ seating }) => seating);
        const size = plan.tableSizes[(deal - 1) % plan.tableSizes.length];
        expect(seatings.map((seating) => new Set(seating).size)).toEqual(Array(plan.teams).fill(size));
        for (let seat = 0; seat < size; seat++) {
          expect(seatings.map((seating) => seating[seat]).sort((a, b) => a - b)).toEqual(
            times(plan.teams, (team) => team),
          );
        }
      }
    }),
  );
});

test("games are numbered from 1 without gaps, and each can be found again", () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const games = gamesOf(plan).sort((a, b) => a.number - b.number);
      const schedule = new Schedule(plan);
      expect(games.map(({ number }) => number)).toEqual(times(schedule.games, (index) => index + 1));
      expect(games.map(({ number }) => schedule.locate(number))).toEqual(
        games.map(({ batch, position, deal }) => ({ batch, position, deal })),
      );
    }),
  );
});

test("who sits where depends on neither the block size nor the number of deals", () => {
  const seatings = (plan: SchedulePlan) =>
    gamesOf(plan)
      .sort((a, b) => a.number - b.number)
      .map(({ seating }) => seating);
  fc.assert(
    fc.property(plans, (plan) => {
      const longer = seatings({ ...plan, largestBlock: 256, deals: plan.deals + 3 });
      expect(longer.slice(0, plan.deals * plan.teams)).toEqual(seatings(plan));
    }),
  );
});

test("each team follows each other about equally often", () => {
  const follows = new Map<string, number>();
  for (const { seating } of gamesOf({
    seed: "s",
    deals: 4000,
    largestBlock: 256,
    tableSizes: [3],
    teams: 5,
  })) {
    const pair = seating.slice(0, 2).join();
    follows.set(pair, (follows.get(pair) ?? 0) + 1);
  }
  expect(follows.size).toBe(20);
  for (const count of follows.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
