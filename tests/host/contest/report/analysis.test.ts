import { expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { analyse } from "../../../../host/contest/report/analysis.js";

/** Each pair of the three teams meets once in a deal of two seats. `ranks` is for A-B, B-C and C-A. */
const dealOfTwo = (deal: number, ...ranks: number[][]) =>
  [
    ["A", "B"],
    ["B", "C"],
    ["C", "A"],
  ].map((teams, index) => ({ deal, teams, ranks: ranks[index] }));

const [WINS, LOSES, TIES] = [
  [1, 2],
  [2, 1],
  [1, 1],
];

test("head to head counts meetings, a tie as half, and scores are split by table size", async () => {
  const ofThree = times(3, () => ({ deal: 2, teams: ["A", "B", "C"], ranks: [3, 1, 2] }));
  expect(await analyse(["A", "B", "C"], [...dealOfTwo(1, WINS, TIES, LOSES), ...ofThree])).toMatchObject({
    headToHead: [
      [null, 0.25, 0.25],
      [0.75, null, 0.875],
      [0.75, 0.125, null],
    ],
    tableSizes: [2, 3],
    scoresByTableSize: [
      [1, 0],
      [0.25, 1],
      [0.25, 0.5],
    ],
  });
});
