import { join } from "node:path";
import { expect, test } from "vitest";
import { runCompare } from "../../../../host/api/compare.js";
import { showComparison } from "../../../../host/cli/views/compare.js";
import { classOf, file, folder } from "../../../support/files.js";
import { CORRECT, inserting, preferring } from "../../../support/players.js";
import { compare, play, testJob } from "../../../support/pool.js";

const OPTIONS = { seed: "s", against: ["house:greedy", "house:random"], config: { tableSizes: [2, 4] } };
const WEAK = preferring("-prize(total + value)");

test("a clear difference is decided early, alike on any number of workers, and mirrored the other way round", async () => {
  const players = [file("T11.ts", CORRECT), file("T11.ts", WEAK)];
  const better = await compare(players, { ...OPTIONS, workers: 1 });
  expect(better).toMatchObject({ verdict: "better", stoppedBy: "verdict", games: 6 * better.deals });
  expect([better.deals < 40, better.difference.low > 0]).toEqual([true, true]);
  expect(better.difference.value).toBeCloseTo(better.players[0].score - better.players[1].score, 12);
  expect(better.byTableSize.map(({ seats, deals }) => [seats, deals])).toEqual([
    [2, better.deals / 2],
    [4, better.deals / 2],
  ]);

  const worse = await compare(players.toReversed(), { ...OPTIONS, workers: 3 });
  const { value, low, high } = better.difference;
  expect(worse).toMatchObject({ verdict: "worse", difference: { value: -value, low: -high, high: -low } });
  expect(
    [better, worse].map((result) =>
      showComparison(result)
        .split("\n")[0]
        .replace(/\S+T11.ts/g, "it"),
    ),
  ).toEqual(
    ["better", "worse"].map(
      (word) =>
        `it is ${word} than it, by ${value.toFixed(3)} (at 95%, by ${low.toFixed(3)} to ${high.toFixed(3)}).`,
    ),
  );

  // Its commands show the very games.
  const [{ seat, commands }] = better.largestDifferences;
  const ranks = [];
  for (const words of commands.map((command) => command.split(" "))) {
    const { seats } = await play(words.slice(2, -2), { seed: words.at(-1) });
    ranks.push(seats[seat - 1]);
  }
  expect(ranks.map(({ team }) => team)).toEqual(["T11", "T11"]);
  expect(ranks[0].rank).toBeLessThan(ranks[1].rank);
});

test("a copy under any usual name is the same, if no game differs", async () => {
  const root = folder({
    "Red/Red.ts": CORRECT,
    "Red-old/Red.ts": `// tidied\n${CORRECT}`,
    "T11 copy.ts": CORRECT,
  });
  for (const copy of ["Red-old", "T11 copy.ts"]) {
    const result = await compare([join(root, "Red"), join(root, copy)], { ...OPTIONS, deals: 6 });
    expect(result).toMatchObject({
      verdict: "same",
      difference: { value: 0 },
      deals: 6,
      largestDifferences: [],
    });
    expect(showComparison(result)).toContain("made the same moves in all 18 games");
  }
});

test("too few deals leave it undecided, and a time ends it after one deal at the least", async () => {
  const result = await compare(["house:greedy", "house:random"], { ...OPTIONS, time: "0.001s" });
  expect(result).toMatchObject({
    verdict: "undecided",
    stoppedBy: "time",
    deals: 1,
    difference: { low: -1, high: 1 },
  });
  expect(showComparison(result)).toMatch(/cannot be told apart yet/);
});

test("whoever stops it gets what is known so far, and the game's default deals are no limit", async () => {
  const stop = new AbortController();
  const job = await testJob({ ...OPTIONS, onProgress: ({ done }) => done > 30 && stop.abort() });
  const game = { ...job.game, defaults: { ...job.game.defaults, deals: 1 } };
  const result = await runCompare({ ...job, game, signal: stop.signal }, ["house:greedy"], OPTIONS);
  expect([result.stoppedBy, result.deals, showComparison(result)]).toEqual([
    "user",
    11,
    /until you stopped it/,
  ]);
});

test("one player gets a score against a class, and a fault costs a game and is shown", async () => {
  const faulty = file(
    "T11.ts",
    inserting("start", 'if (players === 4 && id === 3) throw new Error("three");'),
  );
  const against = classOf({ T12: WEAK, T13: WEAK });
  const result = await compare([faulty], { ...OPTIONS, against, deals: 4 });
  expect(result).toMatchObject({
    games: 12,
    against: [join(against, "T12"), join(against, "T13")],
    players: [
      {
        label: faulty,
        faults: 2,
        fault: { file: "T11.ts" },
        command: /play \S+ \S+ \S+T11\.ts \S+ --seed s\/2$/,
      },
    ],
  });
  expect([result.verdict, showComparison(result)]).toEqual([undefined, /faulted in 2 games[^]*three/]);
});

test("a rejected player gives its check, and wrong usage its cause", async () => {
  expect(await compare(["house:greedy", file("T11.ts", "")])).toMatchObject({ team: "T11", accepted: false });
  for (const [players, options, message] of [
    [[], {}, /Give one player/],
    [["house:nobody"], {}, /has no player house:nobody/],
    [["house:greedy"], { against: "nowhere" }, /no file or folder nowhere/],
    [["house:greedy"], { deals: 0 }, /deals must be/],
    [["house:greedy"], { time: "10" }, /with its unit/],
  ])
    await expect(compare(players, options)).rejects.toMatchObject({ code: "usage", message });
});
