import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupBy, times } from "../../../../host/base/lists.js";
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

/** Two of the teams leave, each at the end of a block. */
const plansWithLeavers = fc.tuple(plans, fc.nat(), fc.nat(), fc.nat()).map(([plan, place, first, second]) => {
  const ends = [...new Schedule(plan).blocks()].map(({ firstDeal, deals }) => firstDeal + deals - 1);
  const [early, late] = [first, second].map((pick) => ends[pick % ends.length]).sort((a, b) => a - b);
  const teams = plan.teams + 2;
  const leavers = [place % teams, (place + 1) % teams];
  return {
    ...plan,
    teams,
    leavers: new Map([
      [leavers[0], early],
      [leavers[1], late],
    ]),
  };
});

describe("with leavers", () => {
  test("every other team still holds every hand once, and substitutes are others who are not at the table", () => {
    fc.assert(
      fc.property(plansWithLeavers, (plan) => {
        const field = times(plan.teams, (place) => place).filter((place) => !plan.leavers.has(place));
        for (const games of groupBy(gamesOf(plan), ({ deal }) => deal).values()) {
          for (const { seating } of games)
            expect([...new Set(seating)].filter((place) => field.includes(place))).toEqual(seating);
          games[0].seating.forEach((_, index) => {
            const scored = games.filter(({ substitutes }) => !substitutes.includes(index + 1));
            expect(scored.map(({ seating }) => seating[index]).sort((a, b) => a - b)).toEqual(field);
          });
        }
      }),
    );
  });

  test("a further leaver changes only the games that it sat in, and the games up to its last deal keep their numbers", () => {
    fc.assert(
      fc.property(plansWithLeavers, (plan) => {
        const [first, [place, lastDeal]] = plan.leavers;
        const after = new Map(gamesOf(plan).map((game) => [game.number, game]));
        for (const game of gamesOf({ ...plan, leavers: new Map([first]) })) {
          if (game.deal > lastDeal) continue;
          expect(after.get(game.number)).toMatchObject(
            game.seating.includes(place) ? { deal: game.deal } : game,
          );
        }
      }),
    );
  });

  test("later deals are those of a tournament that they never entered, and every game can be found", () => {
    fc.assert(
      fc.property(plansWithLeavers, (plan) => {
        const field = times(plan.teams, (place) => place).filter((place) => !plan.leavers.has(place));
        const isLater = ({ deal }) => deal > Math.max(...plan.leavers.values());
        const [games, schedule] = [gamesOf(plan), new Schedule(plan)];
        expect(games.filter(isLater).map(({ seating }) => seating)).toEqual(
          gamesOf({ ...plan, teams: field.length, leavers: undefined })
            .filter(isLater)
            .map(({ seating }) => seating.map((place) => field[place])),
        );
        expect(games.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
          times(schedule.games, (index) => index + 1),
        );
        expect(games).toMatchObject(games.map(({ number }) => schedule.locate(number)));
      }),
    );
  });

  test("a team meets each other one about equally often, as it would without them", () => {
    const plan = { seed: "s", deals: 2048, largestBlock: 64, tableSizes: [2], teams: 6 };
    const opponents = gamesOf({ ...plan, leavers: new Map([[1, 2048]]) })
      .filter(
        ({ seating, substitutes }) => seating.includes(0) && !substitutes.includes(seating.indexOf(0) + 1),
      )
      .map(({ seating }) => seating.find((place) => place !== 0));
    const counts = [...groupBy(opponents, (place) => place).values()].map(({ length }) => length);
    expect(counts.map((count) => Math.abs(count - 1024) < 90)).toEqual([true, true, true, true]);
  });
});
