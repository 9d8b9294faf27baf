// Games that were worked out on paper. `cardroom test-game` plays them.
import type { Example } from "cardroom/game";
import type { Deal } from "./game.js";

const deal: Deal = {
  hands: [
    [5, 30],
    [10, 20],
  ],
  prizes: [3, 8],
};

export default [
  {
    name: "the higher bid takes each prize",
    deal,
    answers: [
      [5, 30],
      [20, 10],
    ],
    points: [8, 3],
  },
  {
    name: "a card cannot be bid twice",
    deal,
    answers: [
      [30, 30],
      [10, 20],
    ],
    faults: [1],
  },
] satisfies Example<Deal>[];
