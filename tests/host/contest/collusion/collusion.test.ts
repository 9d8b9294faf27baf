import { describe, expect, test } from "vitest";
import { sum, times } from "../../../../host/base/lists.js";
import { showCollusion } from "../../../../host/cli/views/collusion.js";
import { collusionIn } from "../../../../host/contest/collusion/collusion.js";
import { PresenceTally } from "../../../../host/contest/collusion/presence.js";
import { screen } from "../../../../host/contest/collusion/unusual.js";
import { gameByNumber } from "../../../../host/contest/tournament/recorded-games.js";
import { Schedule } from "../../../../host/contest/tournament/schedule.js";
import { Random } from "../../../../host/engine/public/random.js";
import { rankSeats } from "../../../../host/engine/ranks.js";
import { newPath } from "../../../support/files.js";
import { madeUpRun } from "../../../support/made-up-run.js";

type Favour = (team: number, players: number[]) => number;

/** Teams differ much in strength and in steadiness, seats in their cards, and large tables suit the even teams. */
function playing(seed: string | number, favour: Favour = () => 0) {
  const random = new Random("play", seed);
  return (players: number[], deal: number) =>
    players.map((team, seat) => {
      const cards = (37 * deal * (seat + 1)) % 41;
      const skill = 8 * (team % 5) + (team % 2 === 0 ? 4 * players.length : 0);
      const spread = 30 + 20 * (team % 3);
      return cards + skill + random.between(-spread, spread) + favour(team, players);
    });
}

const losesTo =
  (friend: number, ...helpers: number[]): Favour =>
  (team, players) =>
    helpers.includes(team) && players.includes(friend) ? -60 : 0;

function effectsOf(seed: number, teams: number, deals: number, leavers = new Map<number, number>()) {
  const plan = { seed: `${seed}`, deals, largestBlock: 1, tableSizes: [3, 4, 6], leavers };
  const schedule = new Schedule({ ...plan, teams: teams + leavers.size });
  const [tally, pointsOf] = [new PresenceTally(teams), playing(seed)];
  for (let deal = 1; deal <= deals; deal++) {
    tally.add(
      times(schedule.gamesIn(deal), (rotation) => {
        const [seating] = schedule.seatings({ firstDeal: deal, deals: 1, rotation });
        return { ...seating, ranks: rankSeats(pointsOf(seating.players, deal), [], "most-points") };
      }),
    );
  }
  return tally.effects();
}

async function lookAt(favour?: Favour, plan = {}) {
  const usual = { teams: 12, deals: 600, tableSizes: [2, 3, 4, 5, 6], pointsOf: playing("run", favour) };
  const run = await madeUpRun(newPath(), { ...usual, ...plan });
  const result = await collusionIn(run);
  return { run, result, pairs: result.flags.map(({ team, other }) => `${team} ${other}`).sort() };
}

describe("among honest teams", () => {
  const classes = (leavers?: Map<number, number>) => times(20, (seed) => effectsOf(seed, 9, 150, leavers));

  test.each([
    ["as scheduled", undefined],
    ["with substitutes", new Map([[9, 100]])],
  ])("errors are as large as they claim, and at most one class in twenty has a flag, %s", (_, leavers) => {
    const all = classes(leavers);
    const sizes = all.flat().map(({ present, absent, error }) => Math.abs(present - absent) / error);
    const beyond = sizes.filter((size) => size > 1.96).length / sizes.length;
    expect(beyond).toBeGreaterThan(0.02);
    expect(beyond).toBeLessThan(0.07);
    expect(all.filter((effects) => screen(effects, 9).unusual.length > 0).length).toBeLessThanOrEqual(1);
  });

  test("one that always beats a certain other at a table of two gets no flag", async () => {
    const honest = playing("match");
    const pointsOf = (players: number[], deal: number) =>
      players.length === 2 && players.every((team) => team < 2) ? players : honest(players, deal);
    expect((await lookAt(undefined, { pointsOf })).pairs).toEqual([]);
  });

  test("nor does one whose presence helps or hurts everybody, each in its own measure", async () => {
    const predator: Favour = (team, players) => (players.includes(0) ? 8 * (team - 6) : 0);
    expect((await lookAt(predator)).pairs).toEqual([]);
  });

  test("nor do those of a game in which every two styles affect each other", async () => {
    const random = new Random("matches");
    // Most matter little, and a few much.
    const table = times(12, () => times(12, () => random.between(-6, 6) * random.between(0, 5)));
    const matches: Favour = (team, players) => sum(players.map((other) => table[team][other]));
    expect((await lookAt(matches)).pairs).toEqual([]);
  });
});

describe("a planted", () => {
  test("pair is flagged with its size, and with games in which both sat and it shows", async () => {
    const lifted: Favour = (team, players) => (team === 3 && players.includes(7) ? 40 : 0);
    // One team left early, and one late, so that places in the manifest, the schedule and the field all differ.
    const { run, result, pairs } = await lookAt(lifted, { teams: 14, leavers: [[0], [5, 256]] });
    expect(pairs).toEqual(["T103 T107"]);
    const [{ present, absent, difference, games, gamesToWatch }] = result.flags;
    expect(difference.value).toBeCloseTo(present - absent, 10);
    expect(difference.low).toBeGreaterThan(0.15);
    // A share's deviation is at most 0.5, and they were apart in more games than together.
    expect(difference.high - difference.value).toBeLessThan(1.96 * 0.5 * Math.sqrt(2 / games));
    expect(gamesToWatch).toHaveLength(3);
    for (const number of gamesToWatch) {
      const { teams, outcome } = await gameByNumber(run, number);
      expect(teams).toContain("T107");
      expect(outcome.ranks[teams.indexOf("T103")]).toBeLessThanOrEqual(2);
    }
    const text = showCollusion("runs/final", result);
    expect(text).toContain("T103 does better when T107 is at the table");
    expect(text).toContain(`replay runs/final ${gamesToWatch[0]}`);
    expect(text).toContain("It is no proof");
  });

  test("ring of five is flagged, and not the bystanders who gain by it", async () => {
    const { result, pairs } = await lookAt(losesTo(0, 1, 2, 3, 4, 6));
    expect(pairs).toEqual(["T101 T100", "T102 T100", "T103 T100", "T104 T100", "T106 T100"]);
    expect(result.flags.every(({ difference }) => difference.high < 0)).toBe(true);
  });
});

test("the shares are those of the third teams, with both sides weighted to one mix of table sizes", () => {
  const tally = new PresenceTally(5);
  const game = (players: number[], ranks: number[]) => ({ players, ranks });
  // Team 0 beats one third team of one with team 1 there, and none of two, twice, without it.
  tally.add([game([0, 1, 2], [2, 1, 3]), game([2, 0, 3], [1, 3, 2]), game([3, 4, 0], [1, 2, 3])]);
  // It beats none of two with team 1, three times, and ties all three without it.
  tally.add([
    game([0, 1, 2, 3], [3, 4, 1, 2]),
    game([1, 0, 3, 4], [4, 3, 1, 2]),
    game([2, 1, 0, 4], [1, 4, 3, 2]),
    game([2, 3, 4, 0], [1, 1, 1, 1]),
  ]);
  // They meet with a chance of 1/2 at tables of three, and 3/4 at tables of four.
  expect(tally.effects()[0]).toMatchObject({
    team: 0,
    other: 1,
    present: 0.5 / (0.5 + 3 * 0.25),
    absent: (0.75 * 0.5) / (2 * 0.5 + 0.75),
    deals: 2,
    games: 4,
  });
});

test.each([
  [{ tableSizes: [2] }, /^Tables of two are left out/],
  [{ teams: 4, tableSizes: [4] }, /^Tables of 4 are left out: all teams sit at them/],
  [{ deals: 20, tableSizes: [4] }, /^All pairs met in fewer than 30 deals/],
])("a run with %j says that it cannot tell, and why", async (plan, reason) => {
  const { result } = await lookAt(losesTo(0, 1), { deals: 100, ...plan });
  expect(result).toMatchObject({ flags: [], threshold: null, limits: [expect.stringMatching(reason)] });
  expect(showCollusion("run", result)).toMatch(/^This tournament cannot tell/);
});

test("an unfinished run is refused", async () => {
  const { run } = await lookAt(undefined, { deals: 4 });
  await run.journal.keepLines(5);
  await expect(collusionIn(run)).rejects.toThrow("is not finished");
});
