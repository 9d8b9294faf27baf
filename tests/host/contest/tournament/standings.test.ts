import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { Random } from "../../../../host/engine/public/random.js";
import { rankSeats } from "../../../../host/engine/ranks.js";
import { Schedule } from "../../../../host/contest/tournament/schedule.js";
import { Tally } from "../../../../host/contest/tournament/standings.js";

type Points = (team: number, seat: number, deal: number) => number;

function standingsOf(teams: number, deals: number, tableSizes: number[], pointsOf: Points, seed = "s") {
  const schedule = new Schedule({ seed, deals, tableSizes, teams, largestBlock: 16 });
  const tally = new Tally(times(teams, (team) => `T${team}`));
  for (const batch of schedule.batches()) {
    schedule.seatings(batch).forEach(({ players: seating }, position) => {
      const deal = batch.firstDeal + position;
      const points = seating.map((team, seat) => pointsOf(team, seat, deal));
      tally.add(
        deal,
        seating.map((team) => `T${team}`),
        rankSeats(points, [], "most-points"),
      );
    });
  }
  return tally.standings();
}

test("a score is the share of opponents beaten, a tie counting half, and equal scores share a rank", () => {
  const rows = standingsOf(4, 3, [4], (team) => [1, 5, 9, 5][team]);
  expect(rows.map(({ team, rank, score, games }) => [team, rank, score, games])).toEqual([
    ["T2", 1, 1, 12],
    ["T1", 2, 0.5, 12],
    ["T3", 2, 0.5, 12],
    ["T0", 4, 0, 12],
  ]);
});

test("each deal weighs the same, whatever its table size", () => {
  // T0 wins the deal of two seats, and loses that of three.
  const rows = standingsOf(3, 2, [2, 3], (team, _seat, deal) => (team === 0 ? (deal === 1 ? 1 : -1) : 0));
  expect(rows.find(({ team }) => team === "T0")).toMatchObject({ score: 0.5, games: 5 });
});

test("when only the cards matter, all tie exactly", () => {
  const rows = standingsOf(11, 37, [2, 3, 5, 7, 9, 11], (_team, seat, deal) =>
    new Random(seat, deal).below(4),
  );
  expect(rows.map(({ rank, score, low, high }) => [rank, score, low, high])).toEqual(
    Array(11).fill([1, 0.5, 0.5, 0.5]),
  );
});

test("one deal says nothing: its interval is 0 to 1", () => {
  expect(standingsOf(2, 1, [2], (team) => team)).toMatchObject([
    { score: 1, low: 0, high: 1 },
    { score: 0, low: 0, high: 1 },
  ]);
});

test("the interval is Student's, over deals", () => {
  // Six wins and four losses: the standard error is sqrt(0.24 / 9), and t for 9 degrees of freedom is 2.2622.
  const [first] = standingsOf(2, 10, [2], (team, _seat, deal) => (deal <= 6 ? team : -team));
  const margin = 2.2622 * Math.sqrt(0.24 / 9);
  expect([first.score, first.low, first.high]).toEqual([
    0.6,
    expect.closeTo(0.6 - margin, 4),
    expect.closeTo(0.6 + margin, 4),
  ]);
});

const separations = (rows: ReturnType<typeof standingsOf>) => rows.map(({ isAheadOfNext }) => isAheadOfNext);

test("a neighbour is ahead only if its lead is steady from deal to deal", () => {
  // T0 always wins. T1 beats T2 in 11 deals of 20.
  const rows = standingsOf(3, 20, [3], (team, _seat, deal) => [9, deal <= 11 ? 2 : 0, 1][team]);
  expect(separations(rows)).toEqual([true, false, null]);
});

test("paired differences separate teams whose own intervals overlap", () => {
  // T0 and T1 rise and fall together against T2, and T0 beats T1 in every tenth deal.
  const rows = standingsOf(
    3,
    60,
    [3],
    (team, _seat, deal) => [deal % 10 === 0 ? 6 : 5, 5, deal % 3 === 0 ? 9 : 0][team],
  );
  expect([rows[0].team, rows[0].low < rows[1].high, rows[0].isAheadOfNext]).toEqual(["T0", true, true]);
});

test("neither a handful of deals nor an exact tie separates anybody", () => {
  expect(separations(standingsOf(3, 5, [3], (team) => team))).toEqual([false, false, null]);
  expect(separations(standingsOf(3, 50, [3], () => 0))).toEqual([false, false, null]);
});

test("no team gains by its place in the list, though following a weak team pays", () => {
  const schedule = new Schedule({
    seed: "s",
    deals: 4000,
    tableSizes: [2, 3, 4],
    teams: 6,
    largestBlock: 256,
  });
  const tally = new Tally(times(6, (team) => `T${team}`));
  for (const batch of schedule.batches()) {
    schedule.seatings(batch).forEach(({ players: seating }, position) => {
      const points = seating.map((team, seat) => (team === 0 ? -1 : Number(seating.at(seat - 1) === 0)));
      const teams = seating.map((team) => `T${team}`);
      tally.add(batch.firstDeal + position, teams, rankSeats(points, [], "most-points"));
    });
  }
  // T0 scores 0, so each of the others is due 0.6.
  const scores = tally.standings().map(({ score }) => score);
  expect(scores.map((score) => Math.abs(score - 0.6) < 0.01)).toEqual([true, true, true, true, true, false]);
});

/** Among equal teams with luck of their own, whose true score is 0.5. */
function coverage(deals: number) {
  const random = new Random("coverage");
  const rows = times(300, (run) =>
    standingsOf(4, deals, [2, 3, 4], () => random.below(100), `${run}`),
  ).flat();
  return rows.filter(({ low, high }) => low <= 0.5 && 0.5 <= high).length / rows.length;
}

test("intervals hold the true score about 95 times in 100", () => {
  expect(coverage(40)).toBeGreaterThan(0.93);
  expect(coverage(40)).toBeLessThan(0.97);
});

test("until each table size has had two deals, they err on the wide side", () => {
  expect(coverage(5)).toBeGreaterThan(0.95);
});
