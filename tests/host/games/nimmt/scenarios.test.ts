// Each typical mistake is caught by the scenario that is named for it.
import { expect, test } from "vitest";
import { housePlayer } from "../../../../host/games/nimmt/house/house-player.js";
import simple from "../../../../host/games/nimmt/house/simple.js";
import { nimmt } from "../../../support/built-in.js";
import { bullsIn, highestCard, stackBelow, topOf } from "../../../../host/games/nimmt/stacks.js";
import type { Card, Constants, Stack } from "../../../../host/games/nimmt/types.js";
import { failsScenario } from "../../../support/games.js";

type Mistaken = (constants: Constants) => object;

const playing =
  (choose: (hand: readonly Card[], stacks: Stack[], constants: Constants) => unknown): Mistaken =>
  (constants) =>
    housePlayer((hand, stacks) => choose(hand, stacks, constants) as Card);

const choosing =
  (ChooseStack: (stacks: Stack[]) => unknown): Mistaken =>
  () => ({ ...simple(), ChooseStack });

/** Looks its cards up by face, in a table of this size. */
const counting = (size: (constants: Constants) => number) =>
  playing((hand, _stacks, constants) => hand.find(({ face }) => face < size(constants)));

const MISTAKES: [mistake: string, caughtBy: string, player: Mistaken][] = [
  [
    "expects a card that fits",
    "low-cards",
    playing((hand, stacks) => hand.find(({ face }) => stackBelow(stacks, face) >= 0)),
  ],
  ["returns a stack's place", "low-cards", choosing(() => 0)],
  ["has no room for the highest face", "high-cards", counting(({ HighestFace }) => HighestFace)],
  [
    "expects a stack with room",
    "full-stacks",
    playing((hand, stacks) => (stacks.some(({ length }) => length < 5) ? highestCard(hand) : undefined)),
  ],
  [
    "expects one stack to be the cheapest",
    "equal-bulls",
    choosing((stacks) =>
      stacks.find((one) => stacks.every((other) => other === one || bullsIn(one) < bullsIn(other))),
    ),
  ],
  [
    "expects a stack under 35 bulls",
    "heavy-stacks",
    choosing((stacks) => stacks.find((stack) => bullsIn(stack) < 35)),
  ],
  ["returns only the top card", "heavy-stacks", choosing(([first]) => first.slice(-1))],
  [
    "remembers played cards from round to round",
    "many-rounds",
    (constants) => {
      const played = new Set<number>();
      return playing((hand) => hand.find(({ face }) => played.size < played.add(face).size))(constants);
    },
  ],
  [
    "expects few new cards after a turn",
    "table-sizes",
    (constants) => {
      let seen = new Set<number>();
      return playing((hand, stacks) => {
        const fresh = stacks.flat().filter(({ face }) => !seen.has(face));
        seen = new Set(stacks.flat().map(({ face }) => face));
        return fresh.length <= 6 ? highestCard(hand) : undefined;
      })(constants);
    },
  ],
  [
    "counts ten turns",
    "other-hand-sizes",
    () => {
      let [hand, left]: [Card[], number] = [[], 0];
      return {
        ...simple(),
        StartRound: (dealt: Card[]) => ([hand, left] = [dealt, 10]),
        TakeTurn: () => hand[--left],
      };
    },
  ],
  [
    "looks at four stacks",
    "other-stack-counts",
    playing((hand, stacks) => topOf(stacks[3]) && highestCard(hand)),
  ],
  [
    "has a table for five heights",
    "other-stack-heights",
    playing((hand, stacks) => (stacks.every(({ length }) => length <= 5) ? highestCard(hand) : undefined)),
  ],
  ["has room for 104 faces", "other-decks", counting(() => 105)],
];

test.each(MISTAKES)("a player that %s fails %s", (_mistake, caughtBy, player) => {
  expect([failsScenario(nimmt, caughtBy, player), failsScenario(nimmt, caughtBy, simple)]).toEqual([
    true,
    false,
  ]);
});
